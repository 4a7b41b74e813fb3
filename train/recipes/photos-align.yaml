# Joins an open_clip encoder to a small LLM, stage 1: pictures land where the LLM puts their captions.
#   vlagent train align train/recipes/photos-align.yaml --set data=FOLDER
model:
  encoder: {library: open_clip, name: "hf-hub:timm/ViT-B-16-SigLIP", summary: true}
  projector: {kind: grid, factor: 3}  # 9 tokens a picture
  llm: {name: HuggingFaceTB/SmolLM2-135M}
data: photos
out: trained/photos-align
text_side: states
epochs: 15
batch_size: 256
weight_decay: 0.1
held_out: 0.1
save_every: 100
