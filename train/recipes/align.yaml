# The built-in model, stage 1: the region projector learns what icons and pictures show.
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
    layers: 8
  lora_rank: 16
  pointer:
    sentence_encoder:
      name: sentence-transformers/all-MiniLM-L6-v2
      revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
data: [build/regions/regions.jsonl]
out: build/align
steps: 1200
batch_size: 512
learning_rate: 1.5e-3
weight_decay: 0.1
held_out: 0.03
save_every: 300
