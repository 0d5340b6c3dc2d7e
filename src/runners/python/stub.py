def flooded_regions_in(terrain, sources, height):
    """Says which cells are under water.

    terrain is a list of rows of heights, and sources is
    a list of (row, col). A source floods if its height is
    at most the water's. Water then spreads north, south,
    east and west, to each cell no higher than the water.

    Return a list of rows, with True for a flooded cell.
    """
    return None
