/** Stands in for the course's class, where a solution comes without it. As there, a root is always one object. */
public class WeightedQuickUnionUF {

  private final GridLocation[][] parentByCell;
  private final int[][] sizeByCell;

  public WeightedQuickUnionUF(int rows, int cols) {
    parentByCell = new GridLocation[rows][cols];
    sizeByCell = new int[rows][cols];
    for (int row = 0; row < rows; row++) {
      java.util.Arrays.fill(sizeByCell[row], 1);
      for (int col = 0; col < cols; col++) parentByCell[row][col] = new GridLocation(row, col);
    }
  }

  public GridLocation find(GridLocation cell) {
    GridLocation root = parentByCell[cell.row][cell.col];
    while (parentByCell[root.row][root.col] != root) root = parentByCell[root.row][root.col];
    return root;
  }

  public void union(GridLocation a, GridLocation b) {
    GridLocation rootA = find(a),
      rootB = find(b);
    if (getSize(rootA) < getSize(rootB)) hang(rootA, rootB);
    else if (rootA != rootB) hang(rootB, rootA);
  }

  private void hang(GridLocation root, GridLocation under) {
    parentByCell[root.row][root.col] = under;
    sizeByCell[under.row][under.col] += getSize(root);
  }

  public int getSize(GridLocation cell) {
    return sizeByCell[cell.row][cell.col];
  }
}
