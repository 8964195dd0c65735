//! Nested brackets, as Python, JSON, JavaScript and Lua all write them.

use super::draft::{before_comment, lines};
use crate::import::error::{ImportError, Result};

const DEEPEST: usize = 8;

#[derive(Debug)]
pub(super) enum Value {
    Word(String),
    Group(Vec<Item>),
}

/// One element of a group, such as `30: (138, 202, 86)`.
#[derive(Debug)]
pub(super) struct Item {
    pub key: Option<String>,
    pub value: Value,
    pub line: usize,
}

#[derive(Debug, PartialEq)]
enum Token<'a> {
    Open,
    Close,
    Assign,
    Word(&'a str),
}

/// Reads `text` from line `first_line` on. If the first group `is_whole`, whatever follows it is left unread.
pub(super) fn parse(text: &str, first_line: usize, is_whole: impl Fn(&Item) -> bool) -> Result<Vec<Item>> {
    let mut tokens = lines(text)
        .filter(|&(number, _)| number >= first_line)
        .flat_map(|(number, line)| {
            tokenize(before_comment(line)).into_iter().map(move |token| (number, token))
        })
        .peekable();
    let mut items = Vec::new();
    while let Some(item) = next_item(&mut tokens, 0)? {
        if is_whole(&item) && items.iter().all(|title: &Item| matches!(title.value, Value::Word(_))) {
            return Ok(vec![item]);
        }
        items.push(item);
    }
    match tokens.next() {
        Some((line, _)) => Err(ImportError::on_line(line, "a bracket closes that was never opened")),
        None => Ok(items),
    }
}

type Tokens<I> = std::iter::Peekable<I>;

fn next_item<'a>(
    tokens: &mut Tokens<impl Iterator<Item = (usize, Token<'a>)>>,
    depth: usize,
) -> Result<Option<Item>> {
    let Some((line, first)) = next_value(tokens, depth)? else { return Ok(None) };
    if tokens.next_if(|(_, token)| *token == Token::Assign).is_none() {
        return Ok(Some(Item { key: None, value: first, line }));
    }
    let key = match first {
        Value::Word(word) => word,
        // Lua writes a number key as `[30] =`.
        Value::Group(items) => match items.into_iter().next() {
            Some(Item { value: Value::Word(word), .. }) => word,
            _ => String::new(),
        },
    };
    match next_value(tokens, depth)? {
        Some((_, value)) => Ok(Some(Item { key: Some(key), value, line })),
        None => Err(ImportError::expected(line, &format!("a color after \"{key}\""), "")),
    }
}

fn next_value<'a>(
    tokens: &mut Tokens<impl Iterator<Item = (usize, Token<'a>)>>,
    depth: usize,
) -> Result<Option<(usize, Value)>> {
    let Some((line, token)) = tokens.next_if(|(_, token)| *token != Token::Close) else { return Ok(None) };
    match token {
        Token::Word(word) => Ok(Some((line, Value::Word(word.to_owned())))),
        Token::Open if depth < DEEPEST => {
            let mut items = Vec::new();
            while let Some(item) = next_item(tokens, depth + 1)? {
                items.push(item);
            }
            match tokens.next() {
                Some(_) => Ok(Some((line, Value::Group(items)))),
                None => Err(ImportError::on_line(line, "this bracket is never closed; is the list cut off?")),
            }
        }
        Token::Open => {
            Err(ImportError::on_line(line, "the brackets are nested too deeply for a list of colors"))
        }
        _ => Err(ImportError::on_line(line, "expected a height before the colon and one color after it")),
    }
}

fn tokenize(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '(' | '[' | '{' => tokens.push(Token::Open),
            ')' | ']' | '}' => tokens.push(Token::Close),
            ':' | '=' => tokens.push(Token::Assign),
            '"' | '\'' => {
                let inside = rest[1..].split(first).next().unwrap_or_default();
                tokens.push(Token::Word(inside.trim()));
                length = rest.len().min(inside.len() + 2);
            }
            _ if ends_word(first) => {}
            _ => {
                let follows_number =
                    matches!(tokens.last(), Some(Token::Word(word)) if word.parse::<f64>().is_ok());
                length = word_length(rest, follows_number);
                tokens.push(Token::Word(&rest[..length]));
            }
        }
        rest = &rest[length..];
    }
    tokens
}

fn ends_word(character: char) -> bool {
    character.is_whitespace() || ",;:=>()[]{}".contains(character)
}

/// A word takes in the brackets of `rgb(…)`, and the decimal comma of a key such as `12,5:`.
fn word_length(text: &str, follows_number: bool) -> usize {
    let end = text.find(ends_word).unwrap_or(text.len());
    let (word, rest) = text.split_at(end);
    if rest.starts_with('(') && word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return rest.find(')').map_or(end, |close| end + close + 1);
    }
    if let Some(fraction) = rest.strip_prefix(',').filter(|_| !follows_number && word.parse::<i64>().is_ok())
    {
        let digits = fraction.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 && fraction[digits..].trim_start().starts_with(':') {
            return end + 1 + digits;
        }
    }
    end
}
