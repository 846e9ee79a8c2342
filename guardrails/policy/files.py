"""The files that a policy is made of."""

import os
from pathlib import Path

from guardrails.limits import MAX_POLICY_FILE_BYTES


def read_capped(path: Path, limit: int) -> bytes:
    """At most one byte more than `limit`, so that a huge file is refused without being read."""
    with path.open("rb") as file:
        return file.read(limit + 1)


class PolicyFiles:
    """Reads the files that a policy names, and keeps their text. Without a folder, it reads nothing new."""

    def __init__(self, folder: Path | None = None, texts: dict[str, str] | None = None) -> None:
        self.folder = folder
        self.texts = dict(texts or {})

    def read(self, name: str) -> str:
        if name not in self.texts:
            self.texts[name] = self._from_disk(name)
        return self.texts[name]

    def locate(self, name: str) -> Path:
        if self.folder is None:
            raise ValueError("this policy may not read files; write their content into it")
        return self.folder / name

    def _from_disk(self, name: str) -> str:
        path = self.locate(name)
        try:
            content = read_capped(path, MAX_POLICY_FILE_BYTES)
            if len(content) > MAX_POLICY_FILE_BYTES:
                raise ValueError(f"{path} is larger than {MAX_POLICY_FILE_BYTES:,} bytes")
            return content.decode("utf-8-sig")
        except OSError as error:
            raise ValueError(f"cannot read {path}: {error.strerror}") from None
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            raise ValueError(f"{path}:{line}: not UTF-8; save the file as UTF-8") from None


class RelativeFiles:
    """A policy's files, named from the folder of one of them: a base names files relative to itself."""

    def __init__(self, files: PolicyFiles, subfolder: str) -> None:
        self._files = files
        self._subfolder = subfolder

    def name_of(self, name: str) -> str:
        """The same file, named from the folder of the policy itself."""
        return os.path.join(self._subfolder, name)

    def read(self, name: str) -> str:
        return self._files.read(self.name_of(name))

    def locate(self, name: str) -> Path:
        return self._files.locate(self.name_of(name))

    def beside(self, name: str) -> "RelativeFiles":
        return RelativeFiles(self._files, os.path.dirname(self.name_of(name)))
