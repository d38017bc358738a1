/**
 * A language is defined by a tree-sitter query with these captures:
 *
 * - `@definition`, with its `@label`: code that runs only if other code uses that label.
 * - `@dead`: code that never counts.
 * - `@name`, `@string` and `@call`: an identifier, the text of a string, and the name of what is called.
 * - `@import`: the path of another file.
 */
export interface Language {
  extension: RegExp;
  grammar: string;
  query: string;
}

const JAVASCRIPT_QUERY = `
  (program (function_declaration name: (_) @label) @definition)
  (statement_block (function_declaration name: (_) @label) @definition)
  (program (class_declaration name: (_) @label) @definition)
  ((export_statement declaration: [
    (function_declaration name: (_) @label)
    (class_declaration name: (_) @label)
  ] @definition) @_export (#not-match? @_export "^export default"))
  ((method_definition name: (_) @label) @definition (#not-eq? @label "constructor"))
  (pair key: (property_identifier) @label value: [(arrow_function) (function_expression)]) @definition
  (variable_declarator name: (identifier) @label value: [
    (arrow_function) (function_expression) (class) (string) (template_string) (array) (object) (member_expression)
  ]) @definition
  (import_specifier alias: (_) @label) @definition
  (export_specifier alias: (identifier) @label) @definition

  [(import_specifier !alias) (export_specifier !alias)] @dead
  (import_clause (identifier) @dead)
  (if_statement condition: (parenthesized_expression (false)) consequence: (_) @dead)
  (statement_block [(return_statement) (throw_statement)] [(expression_statement) (lexical_declaration)] @dead)
  (expression_statement [(string) (array)] @dead)
  (call_expression
    function: (member_expression object: (identifier) @_object (#eq? @_object "console"))
    arguments: (arguments (string) @dead))

  [
    (identifier) (property_identifier) (private_property_identifier)
    (shorthand_property_identifier) (shorthand_property_identifier_pattern)
  ] @name
  (string_fragment) @string
  (call_expression function: [(identifier) @call (member_expression property: (_) @call)])
  (new_expression constructor: [(identifier) @call (member_expression property: (_) @call)])

  (import_statement source: (string (string_fragment) @import))
  (export_statement source: (string (string_fragment) @import))
  (call_expression function: _ @_loader (#any-of? @_loader "import" "require")
    arguments: (arguments (string (string_fragment) @import)))
`;

// Laravel calls the methods of these names, so they need no caller.
const PHP_QUERY = `
  (function_definition name: (_) @label) @definition
  ((method_declaration name: (_) @label) @definition
    (#not-match? @label "^(__.*|register|boot|handle|rules|schedule|index|show|store|update|destroy|toArray)$"))
  (const_element . (name) @label) @definition

  (namespace_use_declaration) @dead
  (if_statement condition: (parenthesized_expression (boolean) @_value (#eq? @_value "false")) body: (_) @dead)
  (expression_statement [(string) (encapsed_string)] @dead)
  (compound_statement (return_statement) (expression_statement) @dead)
  (function_call_expression function: (name) @_logger (#eq? @_logger "error_log")
    arguments: (arguments (argument (string) @dead)))
  (scoped_call_expression scope: (name) @_facade (#eq? @_facade "Log") arguments: (arguments (argument (string) @dead)))

  (name) @name
  (string_content) @string
  (function_call_expression function: [(name) @call (qualified_name (name) @call)])
  (member_call_expression name: (name) @call)
  (nullsafe_member_call_expression name: (name) @call)
  (scoped_call_expression name: (name) @call)
  (object_creation_expression [(name) @call (qualified_name (name) @call)])
`;

// A framework calls the methods that have an annotation, so those need no caller.
const JAVA_QUERY = `
  ((method_declaration (modifiers) @_modifiers name: (_) @label) @definition
    (#not-match? @_modifiers "@") (#not-eq? @label "main"))
  (method_declaration . type: (_) name: (_) @label) @definition
  (variable_declarator name: (_) @label value: (string_literal)) @definition

  (import_declaration) @dead
  (if_statement condition: (parenthesized_expression (false)) consequence: (_) @dead)

  [(identifier) (type_identifier)] @name
  (string_fragment) @string
  (method_invocation name: (_) @call)
  (object_creation_expression type: [
    (type_identifier) @call (scoped_type_identifier (type_identifier) @call .) (generic_type (type_identifier) @call)
  ])
  (method_reference (identifier) @call)
`;

export const LANGUAGES: Language[] = [
  { extension: /\.[cm]?jsx?$/, grammar: 'javascript', query: JAVASCRIPT_QUERY },
  { extension: /\.[cm]?ts$/, grammar: 'typescript', query: JAVASCRIPT_QUERY },
  { extension: /\.tsx$/, grammar: 'tsx', query: JAVASCRIPT_QUERY },
  { extension: /\.php$/, grammar: 'php', query: PHP_QUERY },
  { extension: /\.java$/, grammar: 'java', query: JAVA_QUERY },
];
