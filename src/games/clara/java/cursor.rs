//! A place among Java's tokens, and what the statement so far says of the values in it.

use std::iter::Peekable;

use super::tokens::{Token, Tokens};
use crate::base::Position;

/// The name reported for an array that is passed or returned, and never assigned.
const DEFAULT_NAME: &str = "array";

pub struct Cursor<'a> {
    tokens: Peekable<Tokens<'a>>,
    /// What the statement assigns to, such as `LEVEL_1` or `levels[2]`.
    pub target: String,
    /// Whether the type named last is `char`, which makes an integer a character.
    pub is_in_chars: bool,
    /// The latest name outside square brackets, with any indices after it.
    variable: String,
    open_brackets: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            tokens: Tokens::new(text).peekable(),
            target: DEFAULT_NAME.to_owned(),
            is_in_chars: false,
            variable: String::new(),
            open_brackets: 0,
        }
    }

    pub fn peek(&mut self) -> Option<&(Token, Position)> {
        self.tokens.peek()
    }

    pub fn is_at(&mut self, marks: &str) -> bool {
        matches!(self.peek(), Some((Token::Mark(mark), _)) if marks.contains(*mark))
    }

    pub fn is_at_word(&mut self, wanted: &str) -> bool {
        matches!(self.peek(), Some((Token::Word(word), _)) if word == wanted)
    }

    /// Two braces before a character open an array, even one that was pasted with no declaration.
    pub fn is_at_bare_array(&mut self) -> bool {
        self.is_at("{") && {
            let mut ahead = self.tokens.clone().skip(1).map(|(token, _)| token);
            ahead.next() == Some(Token::Mark('{')) && matches!(ahead.next(), Some(Token::Char(_)))
        }
    }

    /// Takes the next token if it is this mark.
    pub fn eat(&mut self, mark: &str) -> bool {
        self.is_at(mark) && self.take().is_some()
    }

    /// Ends the assignment, and gives its target.
    pub fn take_target(&mut self) -> String {
        std::mem::replace(&mut self.target, DEFAULT_NAME.to_owned())
    }

    pub fn take_word(&mut self) -> Option<String> {
        let Some((Token::Word(word), _)) = self.peek() else { return None };
        let word = word.clone();
        self.take();
        Some(word)
    }

    pub fn take(&mut self) -> Option<Token> {
        let (token, _) = self.tokens.next()?;
        match &token {
            Token::Word(index) if self.open_brackets > 0 => self.variable += &format!("[{index}]"),
            Token::Code(index) if self.open_brackets > 0 => {
                self.variable += &format!("[{}]", u32::from(*index))
            }
            Token::Word(word) => {
                match word.as_str() {
                    "char" | "Character" => self.is_in_chars = true,
                    "byte" | "short" | "int" | "long" | "float" | "double" | "Byte" | "Short" | "Integer"
                    | "Number" | "Object" => {
                        self.is_in_chars = false;
                    }
                    _ => {}
                }
                self.variable.clone_from(word);
            }
            Token::Mark('[') => self.open_brackets += 1,
            Token::Mark(']') => self.open_brackets = self.open_brackets.saturating_sub(1),
            Token::Mark('=') if !self.variable.is_empty() => self.target = std::mem::take(&mut self.variable),
            Token::Mark(';') => {
                self.take_target();
                self.is_in_chars = false;
                self.open_brackets = 0;
            }
            _ => {}
        }
        Some(token)
    }
}
