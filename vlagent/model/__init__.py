"""The vision-language model, and the prompt and pointer that let it act."""
