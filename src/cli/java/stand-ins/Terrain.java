/** Stands in for the course's class, where a solution comes without it. */
public class Terrain {

  public double[][] heights;
  public GridLocation[] sources;

  public Terrain(double[][] heights, GridLocation[] sources) {
    this.heights = heights;
    this.sources = sources;
  }
}
