"""The part of Cython's pure-Python mode that Jack's kernel uses."""

import builtins
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

_T = TypeVar("_T")

void: TypeAlias = None
bint: TypeAlias = bool
Py_ssize_t: TypeAlias = builtins.int
uint: TypeAlias = builtins.int
longlong: TypeAlias = builtins.int
ulonglong: TypeAlias = builtins.int
int: TypeAlias = builtins.int
double: TypeAlias = builtins.float
p_short: TypeAlias = Any
p_int: TypeAlias = Any
p_uint: TypeAlias = Any
p_ulonglong: TypeAlias = Any
p_double: TypeAlias = Any
p_float: TypeAlias = Any
pp_double: TypeAlias = Any
NULL: Any

class pointer(Generic[_T]):
    def __getattr__(self, field: str) -> Any: ...

class _NoGil(Protocol):
    def __call__(self, function: _T) -> _T: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *failure: object) -> None: ...

nogil: _NoGil

# Element types of arrays.
uchar: Any
short: Any
sint: Any
long: Any
slonglong: Any
float: Any

def cfunc(function: _T) -> _T: ...
def ccall(function: _T) -> _T: ...
def inline(function: _T) -> _T: ...
def with_gil(function: _T) -> _T: ...
def cclass(cls: _T) -> _T: ...
def final(cls: _T) -> _T: ...
def cast(kind: Callable[..., _T], value: object) -> _T: ...
def declare(kind: object, value: object = ..., *, visibility: str = ...) -> Any: ...
def struct(**fields: object) -> Any: ...
def address(value: object) -> Any: ...
