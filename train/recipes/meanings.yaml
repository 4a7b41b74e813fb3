# The built-in model, stage 1: the sentence encoder learns how people ask for controls.
model:
  encoder:
    name: HuggingFaceTB/SmolVLM-256M-Instruct
    revision: d039ab0d4b9311b617e8ffec1d06c8464364aeb3
    layers: 6  # the middle layers tell icons apart better than the last, at half the cost
    crop_size: 96
  projector: {kind: region, factor: 2, hidden: 768}
  llm:
    name: HuggingFaceTB/SmolVLM-256M-Instruct
    revision: d039ab0d4b9311b617e8ffec1d06c8464364aeb3
    layers: 4
  lora_rank: 16
  pointer:
    sentence_encoder:
      name: sentence-transformers/all-MiniLM-L12-v2
      revision: a50ef00143b4d5391434df20ae11632588ac25be
    sentence_lora_rank: 16
    layers: 3
data: [build/meanings.jsonl]
out: build/meanings
steps: 1200
batch_size: 64
lora_learning_rate: 6.0e-4
learn_logit_scale: false
held_out: 0.05
save_every: 200
