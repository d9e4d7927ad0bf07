// Python under uv, whose `uv run` installs the folder that it runs in into .venv.
import { python } from '../languages/python.mjs';

const pyproject = (index) => `[project]
name = "shop"
version = "1.0.0"
requires-python = ">=3.11"
dependencies = []

[dependency-groups]
dev = ["pytest"]

[build-system]
requires = ["uv_build"]
build-backend = "uv_build"

[[tool.uv.index]]
url = "${index}"
default = true
`;

export const uv = {
  code: python,
  programs: ['uv', 'ruff'],
  env: () => ({ UV_PYTHON_DOWNLOADS: 'never' }),
  files: ({ pythonIndex }) => ({ '.gitignore': '.venv/\n__pycache__/\n', 'pyproject.toml': pyproject(pythonIndex) }),
  lock: 'uv lock',
  setup: 'uv sync --locked',
  check: 'uv run pytest',
  commands: {
    addDependency: 'uv add shop-money',
    format: 'ruff format',
    testOne: 'uv run pytest tests/test_label.py',
  },
};
