//! Lists in source code.

use super::invalid;
use flipfield::{Cell, Result, detect, minesweeper, reversi};

fn layout(text: &str) -> Result<String> {
    text.parse::<minesweeper::Board>().map(|board| board.to_rows().join("/"))
}

#[test]
fn any_words_may_wrap_the_rows() {
    for text in [
        r#"vec![".X".to_string(), "O.".to_owned()]"#,
        r#"let b: Vec<String> = vec![String::from(".X"), "O.".into()];"#,
        r#"const B: &[&str] = &[".X", "O."];"#,
        "let b: [[u8; 2]; 2] = [[b'.', b'X'], [b'O', b'.']];",
        r#"vec![".X".chars().collect::<Vec<_>>(), "O.".chars().collect()]"#,
        r#"new String[]{".X", "O."}"#,
        r#"char [][] b = {".X".toCharArray(), "O.".toCharArray()};"#,
        r#"List.of(List.of(".", "X"), List.of("O", "."))"#,
        "var b = new char[,]\n{\n  {'.', 'X'},\n  {'O', '.'}\n};",
        r#"var b = [2]string{".X", "O."}"#,
        r#"[][]byte{[]byte(".X"), []byte("O.")}"#,
        "array([['.', 'X'],\n       ['O', '.']], dtype='<U1')",
        r#"b: List[List[str]] = [list(".X"), list("O.")]"#,
        r#"print(Solution().flipChess((".X", "O.")))"#,
        "('.', 'X')\n('O', '.')",
        r#"char b[2][2] = {{'.','X'},{'O','.'}};"#,
        r#"std::vector<std::vector<char>> b{{'.','X'},{'O','.'}};"#,
        r#"let b: [[Character]] = [Array(".X"), Array("O.")]"#,
        r#"$b = array(array(".", "X"), array("O", "."));"#,
        r#"println(flipChess(arrayOf(".X", "O.")))"#,
        r#"n = 2, cases["a"] = [".X", "O."] as const;"#,
        r#"[".X".split(""), "O.".split("")]"#,
        r#"{"board": [".X", "O."]}"#,
    ] {
        let board = text.parse::<reversi::Board>().map(|board| board.to_rows().join("/"));
        assert_eq!(board.as_deref(), Ok(".X/O."), "{text}");
    }
    assert_eq!(layout("arrayOf(charArrayOf('E', 'M'))").unwrap(), "EM");
    assert_eq!(layout("arrayOf(charArrayOf('E'), charArrayOf('M'))").unwrap(), "E/M");
}

#[test]
fn a_pair_of_numbers_beside_the_board_is_its_click() {
    for text in [
        "s.updateBoard(arrayOf(charArrayOf('E','E'), charArrayOf('E','M')), intArrayOf(1, 0))",
        "update_board(\n    vec![vec!['E','E'], vec!['E','M']],\n    (1, 0).into(),\n);",
        r#"updateBoard(["EE", "EM"], [1, 0])"#,
        r#"f(board=[["E","E"],["E","M"]], click=(1, 0))"#,
        r#"{"board": ["EE", "EM"], "click": [1, 0]}"#,
        "vector<string> board{\"EE\", \"EM\"};\nvector<int> click{1, 0};",
        "val click = intArrayOf(1, 0)\nval board = listOf(\"EE\", \"EM\")",
        "/**\n * <p><b>Input:</b> board = <code>[&quot;EE&quot;,&quot;EM&quot;]</code>, click = [1,0]<br>\n * <b>Output:</b> [\"EE\"]\n */",
        "<pre><strong>Input</strong>: board = [\"EE\",\"EM\"], click = [1,0]\n</pre>",
    ] {
        assert_eq!(layout(text).as_deref(), Ok("EE/EM"), "{text}");
        assert_eq!(detect(text).unwrap().click, Some(Cell::new(1, 0)), "{text}");
    }
    assert_eq!(layout(r#"updateBoard(["E", "M"], [1, 0])"#).unwrap(), "E/M");
}

#[test]
fn a_board_among_other_code_is_to_be_pasted_alone() {
    for text in [
        r#"assertEquals(3, game.solve(new String[]{"EM", "EE"}));"#,
        r#"assert solve(["EM", "EE"]) == 3"#,
        "int n = 2;\nchar[][] b = {{'E', 'M'}};",
        "String[] rows = {\"EM\"};\nint wanted = 3;",
        r#"verify({"EEM"}, {0, 0}, {"B1M"});"#,
    ] {
        invalid(layout(text), "paste the board alone");
    }
}

#[test]
fn a_click_is_never_the_board() {
    for text in [
        r#"board = unknown([["E","E"],["E","M"]]), answer = [["1"]]"#,
        r#"board = 2 * [["E","E"],["E","M"]], answer = [["1"]]"#,
        r#"board = parse("EE/EM"), at = [1,0]"#,
        r#"updateBoard("EM", [1,0])"#,
        "board = EE/EM, at = [1,0]",
        "EEM click = [1,0]",
        "EEM [\"EEE\"]",
        "click = [1,0]",
    ] {
        invalid(layout(text), "");
    }
}

#[test]
fn code_that_makes_cells_is_not_run() {
    for text in [
        "vec![vec!['E'; 3], vec!['M'; 3]]",
        "vec![vec!['E', 'M']; 2]",
        "vec![vec![0; 3], vec![0; 3]]",
        "[['E'; M], ['M'; M]]",
        r#"[["E"] * 3, ["M"] * 3]"#,
        r#"["E" * 3, "M" * 3]"#,
        r#"["E".repeat(3), "M".repeat(3)]"#,
        r#"["EE".replace("E", "M")]"#,
        "{string(3, 'E'), string(3, 'M')}",
        "Array(2).fill(['E', 'M'])",
        "vector<vector<char>> b(2, vector<char>{'E', 'M'})",
        "[['E', 'M'] for _ in range(2)]",
        "np.tile(['EE', 'EM'], 2)",
    ] {
        invalid(layout(text), "");
    }
}
