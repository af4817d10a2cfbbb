"""The games that have a daily. A request that names none means the first."""

from wordmeadow.server.daily import clover, field

DAILIES = {"clover": clover.DAILY, "field": field.DAILY}
