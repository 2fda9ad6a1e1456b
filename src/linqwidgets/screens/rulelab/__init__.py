"""The lab in which readings are compared."""

from .screen import RuleLabScreen

__all__ = ["RuleLabScreen"]
