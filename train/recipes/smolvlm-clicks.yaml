# Tunes SmolVLM to point at what an instruction names, on whole screenshots.
#   vlagent train finetune train/recipes/smolvlm-clicks.yaml --set data=clicks.jsonl
model:
  encoder: {name: HuggingFaceTB/SmolVLM-256M-Instruct}
  projector: {kind: pixel_shuffle, factor: 4, pretrained: true}
  llm: {name: HuggingFaceTB/SmolVLM-256M-Instruct}
longest_side: 1536  # 1280×800 becomes 3×2 tiles and an overview
data: clicks.jsonl
out: trained/clicks
tune: lora
epochs: 5
batch_size: 8
micro_batch_size: 2
held_out: 0.1
