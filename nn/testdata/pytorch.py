"""Makes pytorch.json, the fixture of pytorch_test.go:  python pytorch.py > pytorch.json"""

import json

import torch
from torch import nn
from torch.nn import functional as F

BATCH = 5

# Each network by its spelling. Dropout draws different numbers in each library, so here it drops nothing.
PLAIN = "conv 3x3 same, batchnorm, relu, pool 2, conv 4x2, tanh, dropout 0, dense 6, batchnorm, sigmoid, dense 3"
STRIDED = ("conv 3x3 same stride 2, gelu, avgpool 2 stride 1, conv 4x2 same stride 2, leaky-relu 0.2, "
           "dense 5, gelu, dense 3")
OVERLAPPING = "conv 3x2, leaky-relu, pool 3 stride 1, avgpool 2, conv 4x1 stride 2, dense 3"
SKIPPING = "conv 3x1, avgpool 2 stride 1, conv 4x2 stride 3, gelu, pool 1 stride 2, dense 3"


class PaddedConv2d(nn.Conv2d):
    """The border of "same" for a 2×2 filter, which PyTorch does not offer with a stride."""

    def forward(self, x):
        return super().forward(F.pad(x, (0, 1, 0, 1)))


MODULES = {
    PLAIN: lambda: [
        nn.Conv2d(2, 3, 3, padding="same"), nn.BatchNorm2d(3), nn.ReLU(), nn.MaxPool2d(2),
        nn.Conv2d(3, 4, 2), nn.Tanh(), nn.Dropout(0), nn.Flatten(),
        nn.Linear(16, 6), nn.BatchNorm1d(6), nn.Sigmoid(), nn.Linear(6, 3)],
    STRIDED: lambda: [
        nn.Conv2d(2, 3, 3, stride=2, padding=1), nn.GELU(), nn.AvgPool2d(2, stride=1),
        PaddedConv2d(3, 4, 2, stride=2), nn.LeakyReLU(0.2), nn.Flatten(),
        nn.Linear(16, 5), nn.GELU(), nn.Linear(5, 3)],
    OVERLAPPING: lambda: [
        nn.Conv2d(2, 3, 2), nn.LeakyReLU(), nn.MaxPool2d(3, stride=1), nn.AvgPool2d(2),
        nn.Conv2d(3, 4, 1, stride=2), nn.Flatten(), nn.Linear(4, 3)],
    SKIPPING: lambda: [
        nn.Conv2d(2, 3, 1), nn.AvgPool2d(2, stride=1), nn.Conv2d(3, 4, 2, stride=3), nn.GELU(),
        nn.MaxPool2d(1, stride=2), nn.Flatten(), nn.Linear(4, 3)],
}


def network(layers):
    torch.manual_seed(1)
    return nn.Sequential(*MODULES[layers]()).double()


def numbers(tensor):
    return [float(f"{v:.7g}") for v in tensor.flatten().tolist()]


def state(net):
    return {name: numbers(t) for name, t in net.state_dict().items() if t.is_floating_point()}


def outputs_of(loss, z):
    return {"cross-entropy": z.softmax(1), "squared": z}.get(loss, z.sigmoid())


def loss_of(name, z, labels, smoothing):
    targets = F.one_hot(labels, 3).double()
    if name == "cross-entropy":
        return F.cross_entropy(z, labels, label_smoothing=smoothing)
    if name == "binary-cross-entropy":
        return F.binary_cross_entropy_with_logits(z, targets, reduction="sum") / BATCH
    return (outputs_of(name, z) - targets).square().sum() / 2 / BATCH


def run(layers, loss, optimizer, rate, l2, momentum=0, smoothing=0):
    net = network(layers)
    groups = [{"params": [p for p in net.parameters() if p.dim() > 1],
               "weight_decay": l2 if optimizer == "adamw" else l2 / BATCH},
              {"params": [p for p in net.parameters() if p.dim() == 1], "weight_decay": 0}]
    extra = {"momentum": momentum} if optimizer == "sgd" else {}
    steps = {"sgd": torch.optim.SGD, "adam": torch.optim.Adam, "adamw": torch.optim.AdamW}[optimizer](groups, rate, **extra)
    result = {"Layers": layers, "Loss": loss, "Training": {"Optimizer": optimizer, "Rate": rate, "L2": l2, "Momentum": momentum, "Smoothing": smoothing}}

    z = net.eval()(x)
    result["Outputs"] = numbers(outputs_of(loss, z))
    probe = network(layers)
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
    "X": numbers(x.permute(0, 2, 3, 1)),  # channels last
    "Targets": numbers(F.one_hot(labels, 3)),
    "Before": {layers: state(network(layers)) for layers in MODULES},
    "Runs": [
        run(PLAIN, "quadratic", "sgd", 0.5, 0.1),
        run(PLAIN, "binary-cross-entropy", "sgd", 0.1, 0.1, momentum=0.9),
        run(PLAIN, "cross-entropy", "adam", 0.01, 0.1),
        run(PLAIN, "cross-entropy", "adamw", 0.01, 0.5, smoothing=0.1),
        run(STRIDED, "squared", "sgd", 0.1, 0.1),
        run(OVERLAPPING, "cross-entropy", "sgd", 0.1, 0, momentum=0.9),
        run(SKIPPING, "squared", "adam", 0.01, 0.1),
    ],
}, separators=(",", ":")))
