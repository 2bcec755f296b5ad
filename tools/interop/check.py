"""Checks Inkling's files against PyTorch, ONNX Runtime and NumPy. interop_test.go runs it.

Usage: check.py FOLDER [REAL_MODELS]. Every result is a NAME.outputs file of float32, for the images in FOLDER/pixels.
"""

import json
import pathlib
import sys

import numpy as np
import onnx
import onnxruntime
import torch
from safetensors.torch import load_file, save_file
from torch import nn
from torch.nn import functional as F

folder = pathlib.Path(sys.argv[1])
pixels = np.fromfile(folder / "pixels", np.uint8).astype(np.float32).reshape(-1, 1, 28, 28)
x = torch.from_numpy(pixels) / 255
torch.set_grad_enabled(False)
torch.manual_seed(1)


def write(name, outputs):
    np.asarray(outputs, np.float32).tofile(folder / f"{name}.outputs")


def cut(images, shape):
    """Deals the pixels into inputs of a shape, as Inkling does: with the channels of each pixel side by side."""
    channels, *sides = shape
    return images.reshape(-1, *sides, channels).movedim(-1, 1).contiguous()


# What Inkling has written.
for path in folder.glob("ours-*.onnx"):
    onnx.checker.check_model(path, full_check=True)
    session = onnxruntime.InferenceSession(path)
    shape = session.get_inputs()[0].shape[1:]
    write(path.name, session.run(None, {"input": cut(x, shape).numpy()})[0])
for path in folder.glob("ours-*.py"):
    lines = {}
    exec(path.read_text(), lines)
    shape = onnxruntime.InferenceSession(path.with_suffix(".onnx")).get_inputs()[0].shape[1:]
    write(path.name, lines["predict"](cut(x if len(shape) == 1 else torch.from_numpy(pixels), shape)))

# Names stay text.
names, lines = ['"]; 1/0 #', "back\\", "it's \\n {x} %s", "川🙂", "a\u2028\u00a0\U000e0001b"], {}
exec((folder / "ours-named.py").read_text("utf-8"), lines)
metadata = onnxruntime.InferenceSession(folder / "ours-named.onnx").get_modelmeta().custom_metadata_map
assert lines["classes"] == names == json.loads(metadata["inkling.classes"]), (lines["classes"], metadata)
assert metadata["inkling.framing"] == "box"


# What PyTorch writes.
class Tutorial(nn.Module):
    """In the manner of most examples: functions for activations, a view, and a log-softmax."""

    def __init__(self):
        super().__init__()
        self.conv1, self.conv2 = nn.Conv2d(1, 4, 3, padding=1, bias=False), nn.Conv2d(4, 6, 4, padding="same")
        self.norm, self.drop = nn.BatchNorm1d(12, eps=1e-2), nn.Dropout(0.3)
        self.fc1, self.fc2 = nn.Linear(6 * 4 * 4, 12), nn.Linear(12, 10, bias=False)
        self.norm.running_mean.normal_()
        self.norm.running_var.uniform_(0.1, 2)

    def forward(self, x):
        x = F.max_pool2d(F.relu(self.conv1((x - 0.1307) / 0.3081)), 2)
        x = F.max_pool2d(torch.tanh(self.conv2(x)), 3)
        x = self.norm(torch.sigmoid(self.fc1(self.drop(x.view(x.size(0), -1)))))
        return F.log_softmax(self.fc2(x), dim=1)


class ChannelsLast(nn.Module):
    """In the manner of TensorFlow: uneven padding, batchnorm as arithmetic, and the channels last between windows."""

    def __init__(self):
        super().__init__()
        self.conv1, self.conv2 = nn.Conv2d(1, 4, 5, stride=2), nn.Conv2d(4, 6, 3, stride=2)
        self.gain, self.shift = nn.Parameter(torch.randn(4) * 3), nn.Parameter(torch.randn(4))
        self.norm, self.fc = nn.BatchNorm1d(7 * 7 * 6), nn.Linear(7 * 7 * 6, 10)
        self.norm.running_mean.normal_()
        self.norm.running_var.uniform_(0.1, 2)

    def forward(self, x):
        x = x.flatten(1).view(x.size(0), 28, 28, 1)
        x = self.conv1(F.pad(x, (0, 0, 1, 2, 1, 2)).permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        x = F.relu(x) * self.gain + self.shift
        x = self.conv2(F.pad(x.permute(0, 3, 1, 2), (0, 1, 0, 1))).permute(0, 2, 3, 1)
        return F.relu(self.fc(self.norm(x.reshape(x.size(0), x.size(1) * x.size(2) * x.size(3)))))


sequential = nn.Sequential(nn.Conv2d(1, 3, 5), nn.BatchNorm2d(3), nn.ReLU(), nn.Flatten(), nn.Linear(1728, 10))
sequential(x)  # which gives batchnorm statistics
strided = nn.Sequential(
    nn.Conv2d(1, 4, 4, stride=2, padding=1), nn.GELU(), nn.AvgPool2d(3, stride=1), nn.MaxPool2d(3, stride=2),
    nn.Conv2d(4, 6, 3, stride=2, padding=1), nn.LeakyReLU(0.2), nn.Flatten(), nn.Linear(54, 12), nn.GELU(), nn.Linear(12, 10))
averaged = nn.Sequential(
    nn.Conv2d(1, 4, 5, stride=3), nn.LeakyReLU(), nn.AvgPool2d(2), nn.Conv2d(4, 8, 2), nn.GELU(),
    nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(8, 10))
regression = nn.Sequential(nn.Linear(7, 5), nn.GELU(), nn.Linear(5, 2))
for weight in [*strided.parameters(), *averaged.parameters()]:
    weight *= 3  # so that the outputs depend on the image

nets = {
    "tutorial": Tutorial(), "channels-last": ChannelsLast(),
    "sequential": sequential, "strided": strided, "averaged": averaged, "regression": regression}
one_file = dict(dynamo=True, external_data=False, verbose=False)
for name, net in nets.items():
    inputs = cut(x, [7]) if net is regression else x
    outputs = net.eval()(inputs) if net is regression else net.eval()(inputs).softmax(1)
    for style, options in {
        "script": dict(dynamo=False),
        "script-9": dict(dynamo=False, opset_version=9),
        "script-17": dict(dynamo=False, opset_version=17),
        "script-any-batch": dict(dynamo=False, input_names=["x"], dynamic_axes={"x": {0: "n"}}, opset_version=11, do_constant_folding=False),
        "dynamo": dict(one_file, dynamic_shapes=({0: "n"},)),
        "dynamo-18": dict(one_file, opset_version=18),
    }.items():
        torch.onnx.export(net, (inputs[:2],), folder / f"theirs-{name}-{style}.onnx", **options)
        write(f"theirs-{name}-{style}.onnx", outputs)
for name in "sequential", "strided":
    save_file(nets[name].state_dict(), folder / f"theirs-{name}.safetensors")
    write(f"theirs-{name}.safetensors", nets[name](x).softmax(1))

# Files from elsewhere.
if len(sys.argv) > 2:
    real = pathlib.Path(sys.argv[2])
    nielsen, a = json.loads((real / "nielsen-784-100-10.json").read_text()), pixels.reshape(-1, 784).T / 255
    for w, b in zip(nielsen["weights"], nielsen["biases"]):
        a = 1 / (1 + np.exp(-(np.array(w) @ a + np.array(b))))
    write("nielsen-784-100-10.json", a.T)

    t = load_file(real / "pytorch-no-architecture.safetensors")
    hidden = F.max_pool2d(F.relu(F.conv2d(F.max_pool2d((x - 0.1307) / 0.3081, 2), t["conv1.weight"], t["conv1.bias"], padding=1)), 2)
    write("pytorch-no-architecture.safetensors", F.linear(hidden.flatten(1), t["fc1.weight"], t["fc1.bias"]).softmax(1))

    for path in real.glob("zoo-*.onnx"):
        session = onnxruntime.InferenceSession(path)
        logits = [session.run(["Plus214_Output_0"], {"Input3": image[None].numpy()})[0][0] for image in x]
        write(path.name, torch.from_numpy(np.array(logits)).softmax(1))
