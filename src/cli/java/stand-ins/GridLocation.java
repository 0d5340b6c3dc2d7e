/** Stands in for the course's class, where a solution comes without it. */
public final class GridLocation {

  public final int row, col;

  public GridLocation(int row, int col) {
    this.row = row;
    this.col = col;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GridLocation && row == ((GridLocation) other).row && col == ((GridLocation) other).col;
  }

  /** The course's sum, as a solution may lean on it. */
  @Override
  public int hashCode() {
    return 31 * row + col;
  }

  @Override
  public String toString() {
    return "{ " + row + ", " + col + " }";
  }
}
