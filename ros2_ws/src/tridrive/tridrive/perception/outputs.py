"""What the head says about each patch, as columns of one array. Lengths in the picture are in patches."""

from __future__ import annotations

from tridrive.core.scene import KINDS, SIGNALS
from tridrive.perception.surfaces import CELLS, Surface

CLASSES = (*KINDS, *SIGNALS)

# Of the thing that the patch shows:
MIDDLE = slice(0, 2)
"""From the patch to the middle of its whole outline, hidden parts included, as a share of `reach`."""
SIZE = slice(2, 4)
"""The logarithms of that outline's width and height."""
BEARING = 4
"""From the patch to its centre, as a share of `reach`."""
RANGE = 5
"""The logarithm of how many metres a patch spans at its centre."""
HEADING = slice(6, 8)
"""The cosine and sine of twice its heading from the line of sight."""
EXTENT = slice(8, 10)
"""The logarithms of its length and width in metres."""
# Of the ground that the patch shows:
DROP = 10
"""How far below the true horizon it is."""
MEASURES = 11
"""So many are lengths and angles. The rest are logits, but for `RANGE_DOUBT`."""
RANGE_DOUBT = 11
"""The logarithm of the mean error of `RANGE`."""
PRESENCE = 12
CLASS = slice(13, 13 + len(CLASSES))
CONDITIONS = slice(CLASS.stop, CLASS.stop + 3)
SURFACES = slice(CONDITIONS.stop, CONDITIONS.stop + CELLS * CELLS * len(Surface))
COUNT = SURFACES.stop
LEAST_REACH = 1.0
"""A thing's reach is the side of a square as large as its outline, but at least this."""
