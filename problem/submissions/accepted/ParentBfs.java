// A BFS from S in the order D, L, R, U that remembers how it entered each cell.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class ParentBfs {
  private static final String LETTERS = "DLRU";

  private static String solve(String grid, int width) {
    int start = grid.indexOf('S');
    int target = grid.indexOf('T');
    if (start < 0 || target < 0) return "-1";
    int[] offsets = {width, -1, 1, -width};
    char[] cells = grid.toCharArray();
    int[] queue = new int[cells.length];
    int tail = 0;
    cells[target] = '.';
    queue[tail++] = start;
    for (int head = 0; head < tail; head++) {
      for (int move = 0; move < 4; move++) {
        int next = queue[head] + offsets[move];
        if (cells[next] != '.') continue;
        cells[next] = LETTERS.charAt(move);
        queue[tail++] = next;
      }
    }
    if (cells[target] == '.') return "-1";

    StringBuilder route = new StringBuilder();
    for (int cell = target; cell != start; cell -= offsets[LETTERS.indexOf(cells[cell])]) {
      route.append(cells[cell]);
    }
    return route.reverse().toString();
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder output = new StringBuilder();
    for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
      int size = Integer.parseInt(in.readLine());
      String wall = new String(new char[size + 1]).replace('\0', '#');
      StringBuilder grid = new StringBuilder(wall);
      for (int row = 0; row < size; row++) grid.append(in.readLine()).append('#');
      output.append(solve(grid.append(wall).toString(), size + 1)).append('\n');
    }
    System.out.print(output);
  }
}
