"""Writes wheels into the given folder: this Python's pytest with what it needs, and a small package of our own."""

import re
import sys
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

INSTALLED = ["pytest", "iniconfig", "packaging", "pluggy", "pygments"]


def write_wheel(name, version, files):
    info = f"{name}-{version}.dist-info"
    files[f"{info}/WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    with ZipFile(Path(sys.argv[1], f"{name}-{version}-py3-none-any.whl"), "w") as wheel:
        for path, content in files.items():
            wheel.writestr(path, content)


def belongs_in_wheel(file):
    if file.parts[0].endswith(".dist-info"):
        return file.name in ("METADATA", "entry_points.txt")
    return file.parts[0] != ".." and file.suffix == ".py"


def content_of(file):
    if file.name != "METADATA":
        return file.read_binary()
    # A lockfile covers every platform and Python, and what only the others need is not installed here.
    return re.sub(r"^Requires-Dist: .*;.*\n", "", file.read_text(), flags=re.MULTILINE)


for name in INSTALLED:
    package = distribution(name)
    files = {str(file): content_of(file) for file in package.files if belongs_in_wheel(file)}
    write_wheel(name, package.version, files)

write_wheel(
    "shop_money",
    "1.0.0",
    {
        "shop_money.py": 'def dollars(cents):\n    return f"${cents / 100:.2f}"\n',
        "shop_money-1.0.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: shop-money\nVersion: 1.0.0\n",
    },
)
