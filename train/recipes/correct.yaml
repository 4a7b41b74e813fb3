# The built-in model, stage 4: the experts correct the states that the policy's own mistakes lead to (DAgger).
start: build/policy
data:
  - build/corrections/*.jsonl
  - build/corrections/*.jsonl
  - build/episodes/*.jsonl
  - build/episodes/miniwob-*.jsonl
  - build/episodes/widgets-*.jsonl
out: build/corrected
steps: 4200
batch_size: 16
learning_rate: 1.0e-3
lora_learning_rate: 5.0e-4
held_out: 0.005
save_every: 300
compile: true
