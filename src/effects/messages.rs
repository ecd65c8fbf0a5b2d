//! Tells naga's errors in WGSL's own words. Its validator speaks of handles and of its own types.

use std::error::Error;

use naga::common::wgsl::{TryToWgsl, TypeContext};
use naga::proc::{ResolveContext, TypeResolution};
use naga::valid::{CallError, Capabilities, ComposeError, ExpressionError, FunctionError, ValidationError};
use naga::{BinaryOperator, Expression, Function, Handle, Module, Type, TypeInner, UnaryOperator};

use crate::base::counted;

/// What is said where naga's message would be a dump of its own data.
const WRONG_TYPES: &str = "the types here do not go together";

pub fn of_parse_error(error: &naga::front::wgsl::ParseError) -> String {
    // Labels and notes mostly repeat the message. These give a type, or a way out.
    let is_helpful =
        |detail: &&str| ["has type", "consider", "allowed type"].iter().any(|part| detail.contains(part));
    let label = error.labels().map(|(_, label)| label).find(is_helpful);
    let notes = Vec::from_iter(error.notes().filter(is_helpful));
    let note = (notes.len() == 1).then(|| notes[0]);
    tidy(&Vec::from_iter([error.message()].into_iter().chain(label).chain(note)).join("; "))
}

pub fn of_validation_error(module: &Module, error: &ValidationError) -> String {
    let worded = match error {
        ValidationError::Function { handle, source, .. } => {
            Scope { module, function: &module.functions[*handle] }.describe(source)
        }
        ValidationError::GlobalVariable { handle, .. }
            if module.global_variables[*handle].space == naga::AddressSpace::Handle =>
        {
            Some("outside a function, a variable is `var<private>`, and a constant is `const`".to_owned())
        }
        _ => None,
    };
    worded.map_or_else(|| of_any_error(error), |message| tidy(&message))
}

/// The innermost cause.
pub fn of_any_error(error: &(dyn Error + 'static)) -> String {
    tidy(&anyhow::Chain::new(error).last().unwrap_or(error).to_string())
}

/// Shortens `vec3<f32>` to `vec3f`, and drops handles such as `[12]`.
fn tidy(message: &str) -> String {
    if message.contains("Capabilities") {
        return "this needs an optional feature of the graphics device, which effects do not have".to_owned();
    }
    if message.contains("TypeFlags") {
        return "this type cannot be used here. If it is an array, state its size".to_owned();
    }
    if message.starts_with("Invalid access into") {
        return "only a vector, a matrix or an array can be indexed".to_owned();
    }
    if ["Incompatible operands", "{ size", "{ kind", "{ base", "{ columns", "Scalar(", "Some("]
        .iter()
        .any(|dump| message.contains(dump))
    {
        return WRONG_TYPES.to_owned();
    }
    let is_handle = |word: &str| {
        word.strip_prefix('[').is_some_and(|rest| rest.trim_end_matches([']', ',']).parse::<u32>().is_ok())
    };
    let message = message
        .replace(" for expression", "")
        .replace("{AbstractFloat}", "f32")
        .replace("{AbstractInt}", "i32");
    let mut message = Vec::from_iter(message.split(' ').filter(|word| !is_handle(word))).join(" ");
    for shape in ["vec2", "vec3", "vec4", "x2", "x3", "x4"] {
        for (scalar, letter) in [("f32", 'f'), ("i32", 'i'), ("u32", 'u')] {
            message = message.replace(&format!("{shape}<{scalar}>"), &format!("{shape}{letter}"));
        }
    }
    message
}

/// The function that an error is in.
struct Scope<'a> {
    module: &'a Module,
    function: &'a Function,
}

impl Scope<'_> {
    fn describe(&self, error: &FunctionError) -> Option<String> {
        Some(match *error {
            FunctionError::Expression { handle, ref source } => self.describe_expression(handle, source)?,
            FunctionError::InvalidReturnType { expression, expected_ty } => match (expression, expected_ty) {
                (Some(value), Some(ty)) => {
                    format!("this returns {}, but {} is expected", self.type_of(value)?, self.name_of(ty))
                }
                (Some(value), None) => {
                    format!("this returns {}, but the function has no return type", self.type_of(value)?)
                }
                (None, ty) => format!("the function can end without returning its {}", self.name_of(ty?)),
            },
            FunctionError::InvalidIfType(condition) => {
                format!("this condition is {}, but `bool` is expected", self.type_of(condition)?)
            }
            FunctionError::InvalidSwitchType(selector) => {
                format!("a `switch` takes `i32` or `u32`, but this is {}", self.type_of(selector)?)
            }
            FunctionError::InvalidStoreTypes { pointer, value } => {
                let target = self.resolve(pointer)?.inner_with(&self.module.types).pointer_base_type()?;
                format!("this is {}, but it is assigned to {}", self.type_of(value)?, self.quoted(&target))
            }
            FunctionError::InvalidStorePointer(_) => {
                "this is not a variable that can be assigned to".to_owned()
            }
            FunctionError::InvalidCall { function, ref error } => self.describe_call(function, error)?,
            _ => return None,
        })
    }

    fn describe_call(&self, function: Handle<Function>, error: &CallError) -> Option<String> {
        let name = self.module.functions[function].name.as_ref()?;
        Some(match *error {
            CallError::ArgumentCount { required, seen } => {
                format!("`{name}` takes {}, but is given {seen}", counted(required, "argument", "arguments"))
            }
            CallError::ArgumentType { index, required, seen_expression } => format!(
                "argument {} of `{name}` is {}, but {} is expected",
                index + 1,
                self.type_of(seen_expression)?,
                self.name_of(required)
            ),
            _ => return None,
        })
    }

    fn describe_expression(&self, handle: Handle<Expression>, error: &ExpressionError) -> Option<String> {
        let inner = |ty: &TypeInner| self.quoted(&TypeResolution::Value(ty.clone()));
        Some(match (error, &self.function.expressions[handle]) {
            (ExpressionError::InvalidBinaryOperandTypes { op, lhs_type, rhs_type, .. }, _) => {
                let converts = lhs_type.scalar_kind() != rhs_type.scalar_kind();
                let is_shift = matches!(op, BinaryOperator::ShiftLeft | BinaryOperator::ShiftRight);
                let hint = if converts && !is_shift { ": convert one, as with `f32(…)`" } else { "" };
                format!(
                    "there is no `{}` between {} and {}{hint}",
                    symbol(*op),
                    inner(lhs_type),
                    inner(rhs_type)
                )
            }
            (&ExpressionError::InvalidUnaryOperandType(op, operand), _) => {
                let symbol = match op {
                    UnaryOperator::Negate => '-',
                    UnaryOperator::LogicalNot => '!',
                    UnaryOperator::BitwiseNot => '~',
                };
                format!("there is no `{symbol}` for {}", self.type_of(operand)?)
            }
            (ExpressionError::SelectValuesTypeMismatch { accept, reject }, _) => {
                format!(
                    "`select` takes two values of one type, but these are {} and {}",
                    inner(reject),
                    inner(accept)
                )
            }
            (ExpressionError::SelectConditionNotABool { actual }, _) => {
                format!("the condition of `select` is {}, but `bool` is expected", inner(actual))
            }
            (&ExpressionError::InvalidIndexType(index), _) => {
                format!("an index is `i32` or `u32`, but this is {}", self.type_of(index)?)
            }
            (&ExpressionError::IndexOutOfBounds(base, index), _) => {
                format!("{} has no element {index}, counting from 0", self.type_of(base)?)
            }
            (ExpressionError::InvalidSwizzleComponent(component, _), &Expression::Swizzle { vector, .. }) => {
                format!("{} has no `{}`", self.type_of(vector)?, &"xyzw"[*component as usize..][..1])
            }
            (ExpressionError::Compose(error), &Expression::Compose { ty, ref components }) => match *error {
                ComposeError::ComponentCount { given, expected } => {
                    format!("{} takes {expected} values, but is given {given}", self.name_of(ty))
                }
                ComposeError::ComponentType { index } => {
                    let found = self.type_of(*components.get(index as usize)?)?;
                    format!("{} cannot take {found} as its argument {}", self.name_of(ty), index + 1)
                }
                ComposeError::Type(_) => return None,
            },
            (&ExpressionError::InvalidArgumentType(function, index, argument), _) => {
                format!(
                    "`{}` cannot take {} as its argument {}",
                    function.try_to_wgsl()?,
                    self.type_of(argument)?,
                    index + 1
                )
            }
            (
                ExpressionError::MissingCapabilities(Capabilities::SHADER_FLOAT16_IN_FLOAT32),
                Expression::Math { fun, .. },
            ) => {
                format!("`{}` needs 16-bit floats, which not every adapter has", fun.try_to_wgsl()?)
            }
            _ => return None,
        })
    }

    fn resolve(&self, expression: Handle<Expression>) -> Option<TypeResolution> {
        let Function { local_variables, arguments, expressions, .. } = self.function;
        let mut typifier = naga::front::Typifier::new();
        typifier
            .grow(
                expression,
                expressions,
                &ResolveContext::with_locals(self.module, local_variables, arguments),
            )
            .ok()?;
        Some(typifier[expression].clone())
    }

    fn type_of(&self, expression: Handle<Expression>) -> Option<String> {
        let ty = self.resolve(expression)?;
        // To naga a variable is a pointer, and to its user it is what it holds.
        Some(self.quoted(&ty.inner_with(&self.module.types).pointer_base_type().unwrap_or(ty)))
    }

    fn name_of(&self, ty: Handle<Type>) -> String {
        self.quoted(&TypeResolution::Handle(ty))
    }

    fn quoted(&self, ty: &TypeResolution) -> String {
        format!("`{}`", self.module.to_ctx().type_resolution_to_string(ty))
    }
}

#[rustfmt::skip]
fn symbol(operator: BinaryOperator) -> &'static str {
    use BinaryOperator::*;
    match operator {
        Add => "+", Subtract => "-", Multiply => "*", Divide => "/", Modulo => "%",
        Equal => "==", NotEqual => "!=", Less => "<", LessEqual => "<=", Greater => ">", GreaterEqual => ">=",
        And => "&", ExclusiveOr => "^", InclusiveOr => "|", LogicalAnd => "&&", LogicalOr => "||",
        ShiftLeft => "<<", ShiftRight => ">>",
    }
}
