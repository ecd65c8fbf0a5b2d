//! Java's tokens, without its white space, comments and annotations.

use std::iter;

use super::letters::Letters;
use crate::base::{Position, Row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// A name or a keyword.
    Word(String),
    Char(char),
    /// An integer that a `char` can hold, as that character.
    Code(char),
    Text(Row),
    Mark(char),
    /// Any other literal, a broken one, or an operator that ends in `=`.
    Other,
}

#[derive(Clone)]
pub struct Tokens<'a>(Letters<'a>);

impl Iterator for Tokens<'_> {
    type Item = (Token, Position);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.token()? {
                (Token::Mark('@'), _) => self.skip_annotation(),
                token => return Some(token),
            }
        }
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(Letters::new(text))
    }

    fn token(&mut self) -> Option<(Token, Position)> {
        self.skip_blanks();
        let position = self.0.position;
        let token = match self.0.next()? {
            '"' if self.0.eat("\"\"") => self.text_block(),
            '"' => self.quoted('"').map_or(Token::Other, Token::Text),
            '\'' => match self.quoted('\'').as_deref() {
                Some(&[(symbol, _)]) => Token::Char(symbol),
                _ => Token::Other,
            },
            first @ '0'..='9' => character_of(&self.word(first)).map_or(Token::Other, Token::Code),
            first if is_in_word(first) => Token::Word(self.word(first)),
            first if "=!<>+-*/%&|^".contains(first) && self.0.eat("=") => Token::Other,
            first => Token::Mark(first),
        };
        Some((token, position))
    }

    fn skip_blanks(&mut self) {
        loop {
            if self.0.eat("//") {
                self.0.find(|&letter| is_line_end(letter));
            } else if self.0.eat("/*") {
                while !self.0.eat("*/") && self.0.next().is_some() {}
            } else if self.0.next_if(char::is_whitespace).is_none() {
                return;
            }
        }
    }

    /// What follows the `@`: a name, which may have dots, and any arguments.
    fn skip_annotation(&mut self) {
        self.token();
        while self.eat_mark(".") {
            self.token();
        }
        let mut depth = usize::from(self.eat_mark("("));
        while depth > 0 {
            match self.token() {
                Some((Token::Mark('('), _)) => depth += 1,
                Some((Token::Mark(')'), _)) | None => depth -= 1,
                _ => {}
            }
        }
    }

    fn eat_mark(&mut self, mark: &str) -> bool {
        self.skip_blanks();
        self.0.eat(mark)
    }

    fn word(&mut self, first: char) -> String {
        iter::once(first).chain(iter::from_fn(|| self.0.next_if(is_in_word))).collect()
    }

    fn text_block(&mut self) -> Token {
        while !self.0.eat("\"\"\"")
            && self.0.next().is_some_and(|letter| letter != '\\' || self.0.next().is_some())
        {}
        Token::Other
    }

    /// A literal's characters, up to its closing quote. `None` if its line ends first.
    fn quoted(&mut self, quote: char) -> Option<Row> {
        let mut symbols = Row::new();
        loop {
            let position = self.0.position;
            match self.0.next().filter(|&letter| !is_line_end(letter))? {
                '\\' => symbols.push((self.escaped(), position)),
                letter if letter == quote => return Some(symbols),
                letter => symbols.push((letter, position)),
            }
        }
    }

    /// What the sequence after a backslash stands for. One that Java lacks is left as the backslash.
    fn escaped(&mut self) -> char {
        const NAMED: [(&str, char); 9] = [
            ("b", '\u{8}'),
            ("s", ' '),
            ("t", '\t'),
            ("n", '\n'),
            ("f", '\u{c}'),
            ("r", '\r'),
            ("\"", '"'),
            ("'", '\''),
            ("\\", '\\'),
        ];
        let mut octal_digit = || self.0.next_if(|digit| digit.is_digit(8)).map(|digit| digit as u8 - b'0');
        if let Some(first) = octal_digit() {
            // An octal escape goes up to 377.
            let more = if first <= 3 { 2 } else { 1 };
            return iter::from_fn(octal_digit).take(more).fold(first, |code, digit| 8 * code + digit).into();
        }
        NAMED.into_iter().find(|(name, _)| self.0.eat(name)).map_or('\\', |(_, letter)| letter)
    }
}

fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r')
}

/// Outside literals and comments, legal Java has nothing beyond ASCII that is not part of a name.
fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || matches!(letter, '_' | '$')
        || !letter.is_ascii() && !letter.is_whitespace()
}

/// The character that an integer literal is the code of.
fn character_of(literal: &str) -> Option<char> {
    let literal = literal.to_ascii_lowercase().replace('_', "");
    let literal = literal.strip_suffix('l').unwrap_or(&literal);
    let (digits, radix) = match literal.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        _ => (literal, if literal.starts_with('0') { 8 } else { 10 }),
    };
    char::from_u32(u16::from_str_radix(digits, radix).ok()?.into())
}
