"""How a job is run: its card, its worker and its receipt. docs/architecture.md explains them."""
