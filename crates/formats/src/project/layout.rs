//! Lays JSON out for people: a setting to a line, but a stop or a list of points on one.

/// A list or group this short stays on one line, as does any list of numbers.
const SHORT: usize = 60;

/// Takes JSON with no white space between its tokens.
pub fn readable(compact: &str) -> String {
    let mut text = String::with_capacity(compact.len() * 2);
    let mut indent = 0;
    // How many of the open lists and groups are on the current line.
    let mut inline = 0;
    let (mut in_string, mut escaped) = (false, false);
    let break_line = |text: &mut String, indent: usize| {
        text.push('\n');
        text.extend(std::iter::repeat_n("  ", indent));
    };
    for (at, character) in compact.char_indices() {
        if in_string {
            in_string = escaped || character != '"';
            escaped = !escaped && character == '\\';
            text.push(character);
            continue;
        }
        if matches!(character, '}' | ']') && inline == 0 {
            indent -= 1;
            break_line(&mut text, indent);
        }
        text.push(character);
        match character {
            '"' => in_string = true,
            '{' | '[' if inline > 0 || fits_a_line(&compact.as_bytes()[at..]) => inline += 1,
            '{' | '[' => {
                indent += 1;
                break_line(&mut text, indent);
            }
            '}' | ']' if inline > 0 => inline -= 1,
            ',' if inline == 0 => break_line(&mut text, indent),
            ',' | ':' => text.push(' '),
            _ => {}
        }
    }
    text + "\n"
}

/// Brackets inside strings can mislead this, which changes only the layout.
fn fits_a_line(rest: &[u8]) -> bool {
    let mut depth = 0;
    let closes = |&byte: &u8| {
        depth += i32::from(matches!(byte, b'{' | b'[')) - i32::from(matches!(byte, b'}' | b']'));
        depth == 0
    };
    rest.starts_with(b"[[") || rest.iter().take(SHORT).any(closes)
}
