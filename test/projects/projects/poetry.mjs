// Python under Poetry, which keeps an environment under HOME for each folder, found by the folder's path.
import { python } from '../languages/python.mjs';

const pyproject = (index) => `[project]
name = "shop"
version = "1.0.0"
requires-python = ">=3.11"
dependencies = []

[tool.poetry]
packages = [{ include = "shop", from = "src" }]

[tool.poetry.group.dev.dependencies]
pytest = "*"

[[tool.poetry.source]]
name = "loopback"
url = "${index}"

[build-system]
requires = ["poetry-core"]
build-backend = "poetry.core.masonry.api"
`;

export const poetry = {
  code: python,
  programs: ['poetry', 'ruff'],
  env: () => ({ POETRY_KEYRING_ENABLED: 'false', VIRTUALENV_NO_PERIODIC_UPDATE: '1' }),
  files: ({ pythonIndex }) => ({ '.gitignore': '__pycache__/\n', 'pyproject.toml': pyproject(pythonIndex) }),
  lock: 'poetry lock',
  setup: 'poetry install',
  check: 'poetry run pytest',
  commands: {
    addDependency: 'poetry add shop-money',
    format: 'ruff format',
    testOne: 'poetry run pytest tests/test_label.py',
  },
};
