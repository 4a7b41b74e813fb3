# Stage 2: the aligned projector learns to make the frozen LLM write captions.
#   vlagent train finetune train/recipes/photos-captions.yaml --set data=FOLDER
start: trained/photos-align
data: photos
out: trained/photos-captions
tune: projector
epochs: 1
batch_size: 4
held_out: 0.1
save_every: 400
