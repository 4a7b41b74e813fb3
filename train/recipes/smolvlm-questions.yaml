# Tunes SmolVLM on captions or questions with answers, one tile a picture.
#   vlagent train finetune train/recipes/smolvlm-questions.yaml --set data=questions.csv
model:
  encoder: {name: HuggingFaceTB/SmolVLM-256M-Instruct}
  projector: {kind: pixel_shuffle, factor: 4, pretrained: true}
  llm: {name: HuggingFaceTB/SmolVLM-256M-Instruct}
data: questions.csv
out: trained/questions
tune: lora
epochs: 3
batch_size: 8
held_out: 0.1
