"""The one list of the games that have a kit."""

from wordmeadow.kits.clover.options import CloverOptions
from wordmeadow.kits.field.options import FieldOptions
from wordmeadow.kits.together.options import TogetherOptions

AnyOptions = CloverOptions | FieldOptions | TogetherOptions
