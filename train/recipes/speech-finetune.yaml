# Stage 2: the aligned projector and LoRA learn to write what is said, or to answer questions about it.
#   vlagent train finetune train/recipes/speech-finetune.yaml --set data=FOLDER
start: trained/speech-align
data: speech
out: trained/speech-finetune
epochs: 1
batch_size: 8
held_out: 0.1
