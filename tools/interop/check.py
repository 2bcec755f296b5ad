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


# What Inkling has written.
for path in folder.glob("ours-*.onnx"):
    onnx.checker.check_model(path, full_check=True)
    write(path.name, onnxruntime.InferenceSession(path).run(None, {"input": x.numpy()})[0])
for path in folder.glob("ours-*.py"):
    lines = {}
    exec(path.read_text(), lines)
    write(path.name, lines["predict"](torch.from_numpy(pixels)))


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


sequential = nn.Sequential(nn.Conv2d(1, 3, 5), nn.BatchNorm2d(3), nn.ReLU(), nn.Flatten(), nn.Linear(1728, 10))
sequential(x)  # which gives batchnorm statistics
for name, net in {"tutorial": Tutorial().eval(), "sequential": sequential.eval()}.items():
    for style, options in {
        "script": dict(dynamo=False),
        "script-any-batch": dict(dynamo=False, input_names=["x"], dynamic_axes={"x": {0: "n"}}, opset_version=11, do_constant_folding=False),
        "dynamo": dict(dynamo=True, external_data=False, dynamic_shapes=({0: "n"},), verbose=False),
    }.items():
        torch.onnx.export(net, (x[:2],), folder / f"theirs-{name}-{style}.onnx", **options)
        write(f"theirs-{name}-{style}.onnx", net(x).softmax(1))
save_file(sequential.state_dict(), folder / "theirs-sequential.safetensors")
write("theirs-sequential.safetensors", sequential(x).softmax(1))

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
