//! Small Python programs that several modules want.

/// Adds the numbers on the first line.
pub const SUM: &str = "import sys\nnumbers = map(int, sys.stdin.readline().split())\n\
    sys.stdout.buffer.write(b'%d\\n' % sum(numbers))";

pub const COPY: &str = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())";

/// [`COPY`] to stderr as well.
pub const TEE: &str = "import sys\ndata = sys.stdin.buffer.read()\n\
    sys.stdout.buffer.write(data)\nsys.stderr.buffer.write(data)";

pub const FLOOD: &str = "while True: print('y' * 999)";

/// A testlib checker that wants the answer's very bytes, and otherwise runs `complaint`, which has
/// the bytes of `given`, `output` and `answer`.
pub fn comparing(complaint: &str) -> String {
    format!(
        "import sys\ngiven, output, answer = (open(path, 'rb').read() for path in sys.argv[1:])\n\
         if output != answer:\n    {complaint}\n    sys.exit(1)"
    )
}

/// A testlib checker that wants this word in the output.
pub fn wanting(word: &str) -> String {
    format!("import sys\nsys.exit({word:?} not in open(sys.argv[2]).read())")
}

/// Prints exactly these bytes.
pub fn printing(bytes: impl AsRef<[u8]>) -> String {
    format!("import sys\nsys.stdout.buffer.write(b'{}')", bytes.as_ref().escape_ascii())
}

/// [`COPY`] with each letter of `from` replaced by its match in `to`.
pub fn replacing(from: &str, to: &str) -> String {
    format!(
        "import sys\ntable = bytes.maketrans(b{from:?}, b{to:?})\n\
         sys.stdout.buffer.write(sys.stdin.buffer.read().translate(table))"
    )
}

/// Sleeps, and then runs `code`.
pub fn sleeping(seconds: f64, code: &str) -> String {
    format!("import time\ntime.sleep({seconds})\n{code}")
}
