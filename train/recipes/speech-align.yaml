# Joins Whisper's encoder to a small LLM, stage 1: clips land where the LLM puts their words.
#   vlagent train align train/recipes/speech-align.yaml --set data=FOLDER
model:
  encoder: {name: openai/whisper-tiny}
  projector: {kind: region, factor: 2}  # a token for each 80 ms
  llm: {name: HuggingFaceTB/SmolLM2-135M}
data: speech
out: trained/speech-align
epochs: 12
batch_size: 48
weight_decay: 0.1
held_out: 0.1
