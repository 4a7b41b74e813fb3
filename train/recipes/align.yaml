# The built-in model, stage 2: the region projector learns what icons, shapes and colours are called.
start: build/meanings
data: [build/regions/regions.jsonl]
out: build/align
steps: 1200
batch_size: 512
learning_rate: 1.5e-3
weight_decay: 0.1
learn_logit_scale: false
held_out: 0.03
save_every: 300
