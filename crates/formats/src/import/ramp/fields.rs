//! Splits the rows of a table, whatever separates their fields.

use super::stated::Role;

/// The fields of a row. `rgb(…)` stays whole, and so does a number with a comma in it, such as `12,5`.
pub(super) fn split(line: &str) -> Vec<String> {
    let line = without_spaces_in_first_number(line);
    let chunks = chunks(&line);
    let mut fields = Vec::new();
    for chunk in &chunks {
        let chunk = chunk.trim_matches(',');
        if chunk.contains('(') || (chunks.len() > 1 && is_number_with_comma(chunk)) {
            fields.push(chunk.to_owned());
        } else {
            fields.extend(chunk.split(',').filter(|field| !field.is_empty()).map(str::to_owned));
        }
    }
    fields
}

fn chunks(line: &str) -> Vec<&str> {
    let mut chunks = Vec::new();
    let (mut start, mut in_function) = (0, false);
    for (index, character) in line.char_indices() {
        let so_far = &line[start..index];
        if in_function {
            in_function = character != ')';
        } else if character == '(' && so_far.ends_with(char::is_alphabetic) {
            let name = so_far.rfind(',').map_or(0, |comma| comma + 1);
            chunks.push(&so_far[..name]);
            (start, in_function) = (start + name, true);
        } else if character.is_whitespace() || ";:|\"'()[]".contains(character) || so_far.ends_with(')') {
            chunks.push(so_far);
            start = index + character.len_utf8();
        }
    }
    chunks.push(&line[start..]);
    chunks.retain(|chunk| !chunk.trim_matches(',').is_empty());
    chunks
}

fn is_number_with_comma(chunk: &str) -> bool {
    let digits = chunk.trim_start_matches(['-', '+']).trim_end_matches(['%', 'm']);
    digits.matches(',').count() == 1
        && digits.bytes().all(|byte| byte.is_ascii_digit() || b",.".contains(&byte))
}

/// `1 500;…` is one height, written with a space between the thousands.
fn without_spaces_in_first_number(line: &str) -> String {
    if let Some((first, rest)) = line.split_once([';', '\t'])
        && let Some((thousands, units)) = first.split_once(' ')
        && thousands
            .trim_start_matches('-')
            .parse::<u8>()
            .is_ok_and(|thousands| (1..100).contains(&thousands))
        && units.bytes().take_while(u8::is_ascii_digit).count() == 3
        && !units.contains(' ')
    {
        return format!("{thousands}{units};{rest}");
    }
    line.to_owned()
}

/// The cells of a row between `separator`s outside quotes and brackets, empty ones included.
pub(super) fn cells(line: &str, separator: char) -> Vec<&str> {
    let (mut in_quotes, mut in_brackets) = (false, false);
    let ends_cell = |character: char| {
        in_quotes ^= character == '"';
        in_brackets = character == '(' || (in_brackets && character != ')');
        character == separator && !in_quotes && !in_brackets
    };
    let cells = line.split(ends_cell).map(|cell| cell.trim().trim_matches('"').trim());
    cells.filter(|cell| separator != ' ' || !cell.is_empty()).collect()
}

fn separator_in(header: &str) -> Option<char> {
    ['\t', ';', '|', ','].into_iter().find(|&separator| header.contains(separator))
}

/// A header row that says which columns hold the height and the color.
pub(super) struct Header {
    separator: char,
    height: Option<usize>,
    color: Vec<usize>,
    pub height_title: String,
}

impl Header {
    pub fn of(line: &str) -> Option<Self> {
        let separator = separator_in(line)?;
        let titles = cells(line, separator);
        let column = |role| titles.iter().position(|title| Role::named(title) == Some(role));
        let channels: Option<Vec<usize>> =
            [Role::Red, Role::Green, Role::Blue].map(column).into_iter().collect();
        let color = channels.or_else(|| Some(vec![column(Role::Color)?]))?;
        let unknown = titles.iter().filter(|title| !title.is_empty()).count() - color.len();
        let height = column(Role::Height);
        // A column that we can't name may be the height, which only the rows can tell.
        (height.is_some() || unknown == 0).then(|| Self {
            separator,
            height,
            color,
            height_title: height.map_or_else(String::new, |column| titles[column].to_lowercase()),
        })
    }

    /// Whether `line` names a height and just two of red, green and blue. Its rows would pass for plain colors.
    pub fn lacks_a_channel(line: &str) -> bool {
        let titles = separator_in(line).map(|separator| cells(line, separator)).unwrap_or_default();
        let has = |role: &Role| titles.iter().any(|title| Role::named(title) == Some(*role));
        has(&Role::Height) && [Role::Red, Role::Green, Role::Blue].into_iter().filter(has).count() == 2
    }

    /// The height and color of a row, in that order and between semicolons, if it has this header's columns.
    pub fn pick(&self, line: &str) -> Option<String> {
        let mut cells = cells(line, self.separator);
        // `0,82,210,106` under `height,color` has its color in the last three cells.
        let rest = match self.color[..] {
            [last]
                if self.height < Some(last)
                    && cells.len() > last + 1
                    && cells[last].parse::<u8>().is_ok() =>
            {
                cells.split_off(last + 1)
            }
            _ => Vec::new(),
        };
        let wanted = self.height.iter().chain(&self.color).map(|&column| cells.get(column).copied());
        let picked: Vec<&str> = wanted.chain(rest.into_iter().map(Some)).collect::<Option<_>>()?;
        Some(picked.join(";"))
    }
}
