lint-template:
