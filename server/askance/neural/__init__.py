"""Run neural networks with ONNX Runtime: the pretrained sentence encoder, and those that ship with Askance."""
