"""Trains the usual MNIST models briefly, and saves each as its framework does by default. trained_test.go runs it.

Usage: train.py FOLDER, which has the bytes of train-pixels, train-labels and test-pixels.
It writes each model as NAME.EXTENSION, and its probabilities for the test images as NAME.outputs, in float32.
"""

import os
import pathlib
import sys

os.environ["KERAS_BACKEND"] = "torch"  # which Keras reads as it is imported

import keras
import numpy as np
import skl2onnx
import torch
from keras import layers
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from torch import nn
from torch.nn import functional as F

folder = pathlib.Path(sys.argv[1])
labels = np.fromfile(folder / "train-labels", np.uint8).astype(np.int64)
train, test = (np.fromfile(folder / f"{part}-pixels", np.uint8) / np.float32(255) for part in ("train", "test"))


def write(name, probabilities):
    np.asarray(probabilities, np.float32).tofile(folder / f"{name}.outputs")


class Official(nn.Module):
    """The network of PyTorch's MNIST example. Its activations and its pool are functions, which no pickle records."""

    def __init__(self):
        super().__init__()
        self.conv1, self.conv2 = nn.Conv2d(1, 32, 3), nn.Conv2d(32, 64, 3)
        self.dropout1, self.dropout2 = nn.Dropout(0.25), nn.Dropout(0.5)
        self.fc1, self.fc2 = nn.Linear(64 * 12 * 12, 128), nn.Linear(128, 10)

    def forward(self, images):
        features = F.max_pool2d(F.relu(self.conv2(F.relu(self.conv1(images)))), 2)
        hidden = F.relu(self.fc1(self.dropout1(features).flatten(1)))
        return F.log_softmax(self.fc2(self.dropout2(hidden)), dim=1)


def lenet():
    return nn.Sequential(
        nn.Conv2d(1, 6, 5, padding=2), nn.Tanh(), nn.AvgPool2d(2),
        nn.Conv2d(6, 16, 5), nn.Tanh(), nn.AvgPool2d(2),
        nn.Flatten(), nn.Linear(400, 120), nn.Tanh(), nn.Linear(120, 84), nn.Tanh(), nn.Linear(84, 10))


def strided():
    return nn.Sequential(
        nn.Conv2d(1, 16, 3, stride=2, padding=1), nn.ReLU(),
        nn.Conv2d(16, 32, 3, stride=2, padding=1), nn.ReLU(),
        nn.Flatten(), nn.Linear(32 * 7 * 7, 10))


def mlp(activation):
    return nn.Sequential(
        nn.Flatten(), nn.Linear(784, 128), activation(), nn.Linear(128, 64), activation(), nn.Linear(64, 10))


def with_pytorch(name, net, epochs, mean=0.0, deviation=1.0):
    x, x_test = (torch.from_numpy((part.reshape(-1, 1, 28, 28) - mean) / deviation) for part in (train, test))
    optimizer = torch.optim.Adam(net.parameters(), 0.002)
    for _ in range(epochs):
        for batch in torch.randperm(len(x)).split(64):
            optimizer.zero_grad()
            F.cross_entropy(net(x[batch]), torch.from_numpy(labels)[batch]).backward()
            optimizer.step()
    net.eval()
    with torch.no_grad():
        write(name, torch.cat([net(batch) for batch in x_test.split(100)]).softmax(1))
    torch.save(net.state_dict(), folder / f"{name}.pt")
    torch.save(net, folder / f"{name}.module.pt")
    torch.onnx.export(net, (x[:1],), folder / f"{name}.onnx")


def with_keras(name, stack, epochs):
    x, x_test = (part.reshape(-1, 28, 28, 1) for part in (train, test))
    model = keras.Sequential([keras.Input((28, 28, 1)), *stack, layers.Dense(10, activation="softmax")])
    model.compile("adam", "sparse_categorical_crossentropy")
    model.fit(x, labels, epochs=epochs, verbose=0)
    write(name, model.predict(x_test, batch_size=100, verbose=0))
    model.save(folder / f"{name}.keras")
    model.save(folder / f"{name}.h5")
    model.export(folder / f"{name}.onnx", format="onnx")


def with_sklearn(name, model):
    x, x_test = (part.reshape(-1, 784) for part in (train, test))
    write(name, model.fit(x, labels).predict_proba(x_test))
    (folder / f"{name}.onnx").write_bytes(skl2onnx.to_onnx(model, x[:1]).SerializeToString())


keras.utils.set_random_seed(1)  # for NumPy and PyTorch too
with_pytorch("official", Official(), epochs=2, mean=0.1307, deviation=0.3081)
with_pytorch("lenet", lenet(), epochs=4)
with_pytorch("strided", strided(), epochs=4)
with_pytorch("leaky", mlp(nn.LeakyReLU), epochs=5, mean=0.5, deviation=0.5)
with_pytorch("gelu", mlp(nn.GELU), epochs=5)
with_keras("convnet", [
    layers.Conv2D(32, 3, activation="relu"), layers.MaxPooling2D(),
    layers.Conv2D(64, 3, activation="relu"), layers.MaxPooling2D(),
    layers.Flatten(), layers.Dropout(0.5)], epochs=2)
with_keras("normalized", [
    layers.Conv2D(8, 3, strides=2, padding="same", activation="relu"), layers.BatchNormalization(momentum=0.9),
    layers.Conv2D(16, 3, padding="same", activation="relu"), layers.AveragePooling2D(2),
    layers.Flatten(), layers.Dense(32, activation="relu"), layers.BatchNormalization(momentum=0.9)], epochs=2)
with_sklearn("sklearn", MLPClassifier(max_iter=20))
with_sklearn("pipeline", make_pipeline(StandardScaler(), MLPClassifier(max_iter=10)))
