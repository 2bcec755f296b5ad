"""Makes pytorch.json, the fixture of pytorch_test.go:  python pytorch.py > pytorch.json"""

import json

import torch
from torch import nn
from torch.nn import functional as F

# Dropout draws different numbers in each library, so here it drops nothing.
LAYERS = ("conv 3x3 same, batchnorm, relu, pool 2, conv 4x2, tanh, dropout 0, "
          "dense 6, batchnorm, sigmoid, dense 3")
BATCH = 5


def network():
    torch.manual_seed(1)
    return nn.Sequential(
        nn.Conv2d(2, 3, 3, padding="same"), nn.BatchNorm2d(3), nn.ReLU(), nn.MaxPool2d(2),
        nn.Conv2d(3, 4, 2), nn.Tanh(), nn.Dropout(0), nn.Flatten(),
        nn.Linear(16, 6), nn.BatchNorm1d(6), nn.Sigmoid(), nn.Linear(6, 3),
    ).double()


def numbers(tensor):
    return [float(f"{v:.7g}") for v in tensor.flatten().tolist()]


def state(net):
    return {name: numbers(t) for name, t in net.state_dict().items() if t.is_floating_point()}


def loss_of(name, z, labels, smoothing):
    targets = F.one_hot(labels, 3).double()
    if name == "cross-entropy":
        return F.cross_entropy(z, labels, label_smoothing=smoothing)
    if name == "binary-cross-entropy":
        return F.binary_cross_entropy_with_logits(z, targets, reduction="sum") / BATCH
    return (z.sigmoid() - targets).square().sum() / 2 / BATCH


def run(loss, optimizer, rate, l2, momentum=0, smoothing=0):
    net = network()
    groups = [{"params": [p for p in net.parameters() if p.dim() > 1],
               "weight_decay": l2 if optimizer == "adamw" else l2 / BATCH},
              {"params": [p for p in net.parameters() if p.dim() == 1], "weight_decay": 0}]
    extra = {"momentum": momentum} if optimizer == "sgd" else {}
    steps = {"sgd": torch.optim.SGD, "adam": torch.optim.Adam, "adamw": torch.optim.AdamW}[optimizer](groups, rate, **extra)
    result = {"Loss": loss, "Training": {"Optimizer": optimizer, "Rate": rate, "L2": l2, "Momentum": momentum, "Smoothing": smoothing}}

    z = net.eval()(x)
    result["Outputs"] = numbers(z.softmax(1) if loss == "cross-entropy" else z.sigmoid())
    probe = network()
    loss_of(loss, probe(x), labels, 0).backward()
    result["Gradients"] = {name: numbers(p.grad) for name, p in probe.named_parameters()}

    result["Losses"] = []
    for _ in range(3):
        steps.zero_grad()
        value = loss_of(loss, net.train()(x), labels, smoothing)
        value.backward()
        steps.step()
        result["Losses"] += numbers(value)
    result["After"] = state(net)
    return result


torch.manual_seed(2)
x, labels = torch.randn(BATCH, 2, 7, 7).double(), torch.tensor([0, 2, 1, 1, 2])
print(json.dumps({
    "Layers": LAYERS,
    "X": numbers(x.permute(0, 2, 3, 1)),  # channels last
    "Targets": numbers(F.one_hot(labels, 3)),
    "Before": state(network()),
    "Runs": [
        run("quadratic", "sgd", 0.5, 0.1),
        run("binary-cross-entropy", "sgd", 0.1, 0.1, momentum=0.9),
        run("cross-entropy", "adam", 0.01, 0.1),
        run("cross-entropy", "adamw", 0.01, 0.5, smoothing=0.1),
    ],
}, separators=(",", ":")))
