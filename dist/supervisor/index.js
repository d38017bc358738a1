import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 298:
/***/ ((module) => {

// A simple implementation of make-array
function makeArray (subject) {
  return Array.isArray(subject)
    ? subject
    : [subject]
}

const UNDEFINED = undefined
const EMPTY = ''
const SPACE = ' '
const ESCAPE = '\\'

// The characters that carry a meaning of their own inside a regular
//   expression, so a literal one has to be escaped before it is emitted.
const REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/
const BOM = '\uFEFF'
// A run of two or more asterisks is a globstar (#175), and a chain of
//   globstar-only segments (`/**`, `**/**`, `/**/**`) matches every path too.
const REGEX_ANCHORED_GLOBSTAR = /^\/?\*{2,}(?:\/\*{2,})*$/
const REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/
const REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/
const REGEX_SPLITALL_CRLF = /\r?\n/g

// Invalid:
// - /foo,
// - ./foo,
// - ../foo,
// - .
// - ..
// Valid:
// - .foo
const DOUBLE_SLASH = '//'
const STAR_CODE = 42
const SLASH_CODE = 47
const DOT_CODE = 46
const SHORTCUT_PATH_LENGTH = 64
const REGEX_LEADING_GLOBSTAR_PREFIX = /^\/?(?:\*{2,}\/)+/


const SLASH = '/'

// Do not use ternary expression here, since "istanbul ignore next" is buggy
let TMP_KEY_IGNORE = 'node-ignore'
/* istanbul ignore else */
if (typeof Symbol !== 'undefined') {
  TMP_KEY_IGNORE = Symbol.for('node-ignore')
}
const KEY_IGNORE = TMP_KEY_IGNORE

const define = (object, key, value) => {
  Object.defineProperty(object, key, {value})
  return value
}

const RETURN_FALSE = () => false

// > The range notation, e.g. [a-zA-Z],
// > can be used to match one of the characters in a range.
//
// gitignore(5) defers to fnmatch(3) for this, and git implements it in
//   `wildmatch.c`.  A bracket expression has a sub-grammar of its own, which
//   is neither the surrounding pattern grammar nor the JavaScript one:
//
//   - a `]` right after `[` or `[!` is a literal member, not the terminator
//   - `[:alpha:]` names one of twelve POSIX classes
//   - `\` escapes the next member, `]` included
//   - `*`, `?` and `.` are plain literal members
//   - an unterminated expression makes the whole pattern match nothing
//
// which means the expression can not be located -- let alone translated -- by
//   a regular expression.  It is scanned out of the pattern before the
//   replacers below run, and put back once they are done, so that neither the
//   metacharacter escaper nor the `?` / `*` replacers ever see its body.

// git classifies with its own ASCII-only ctype macros (`wildmatch.c`), never
//   with the C library ones, so these must not be mapped onto `\d` / `\w` /
//   `\s`, which are wider.  `/` is left out of every expansion, because a
//   bracket expression never matches a path separator.
const POSIX_CLASSES = {
  alnum: '0-9A-Za-z',
  alpha: 'A-Za-z',
  blank: ' \\t',
  cntrl: '\\x00-\\x1f\\x7f',
  digit: '0-9',
  graph: '!-.0-~',
  lower: 'a-z',
  print: ' -.0-~',
  punct: '!-.:-@\\[-`{-~',
  // git's `sane-ctype.h` classifies \v and \f as control, not space,
  //   unlike C's `isspace`
  space: ' \\t\\n\\r',
  upper: 'A-Z',
  xdigit: '0-9A-Fa-f'
}

const CLASS_MEMBERS_TO_ESCAPE = '\\]^-['

const escapeMember = char => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0
  ? char
  : ESCAPE + char

// An empty JavaScript class can never match, which is how a pattern that git
//   gives up on (`WM_ABORT_ALL`) is expressed here.
const NEVER_MATCH = '[]'

// > if (matched == negated || ((flags & WM_PATHNAME) && text_ch == '/'))
// >   return WM_ABORT_TO_STARSTAR;                     (git, `wildmatch.c`)
// A bracket expression never matches a path separator, whatever its members
//   say: a negated class gets `/` as one more excluded character, while `/`
//   is left out of every member and split out of every range (`ASCII 47`,
//   between `.` and `0`) so the result is always a plain character class.
const addMember = char => char === SLASH
  ? EMPTY
  : escapeMember(char)

const rangePiece = (from, to) => from === to
  ? escapeMember(from)
  : `${escapeMember(from)}-${escapeMember(to)}`

const addRange = (from, to) => {
  if (from > to) {
    return addMember(from)
  }

  if (to < SLASH || from > SLASH) {
    return rangePiece(from, to)
  }

  return (from < SLASH ? rangePiece(from, '.') : EMPTY)
    + (SLASH < to ? rangePiece('0', to) : EMPTY)
}

const classSource = (negated, body) => negated
  ? `[^\\/${body}]`
  : body
    ? `[${body}]`
    : NEVER_MATCH

// Scan the bracket expression that starts at `pattern[start] === '['`,
//   mirroring the member loop of git's `wildmatch.c`.
// @returns {{end: number, source: string} | null} `null` if the expression is
//   never terminated, which makes the whole pattern match nothing.
const scanBracket = (pattern, start) => {
  const {length} = pattern
  let index = start + 1
  let negated = EMPTY

  const lead = pattern[index]
  if (lead === '!' || lead === '^') {
    negated = '^'
    index ++
  }

  let body = EMPTY
  let nextClose = 0

  // git scans the members with a do-while, so the first one is consumed
  //   unconditionally.  That is the whole reason a leading `]` is a member
  //   and not the terminator.
  for (;;) {
    const char = pattern[index]

    if (char === UNDEFINED) {
      return null
    }

    let member = EMPTY

    if (char === ESCAPE) {
      // A pattern can not end on a lone backslash -- `createRule` has
      //   already thrown it away -- so there is a character to read.
      member = pattern[++ index]
    } else if (char === '[' && pattern[index + 1] === ':') {
      const nameStart = index + 2

      if (nextClose < nameStart) {
        nextClose = pattern.indexOf(']', nameStart)

        if (nextClose < 0) {
          return null
        }
      }

      if (nextClose > nameStart && pattern[nextClose - 1] === ':') {
        const name = pattern.slice(nameStart, nextClose - 1)

        // An unknown class name makes the whole pattern match nothing
        if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
          return null
        }

        body += POSIX_CLASSES[name]
        index = nextClose
      } else {
        // No `:]` to close it, so the `[` is a plain member and scanning
        //   resumes right after it.
        member = '['
      }
    } else {
      member = char
    }

    if (member !== EMPTY) {
      // An out-of-order range matches nothing in git but is a syntax error
      //   in JavaScript, so `addRange` keeps only its lower bound: git tests
      //   that bound as a plain member before looking at `-`, so `[c-a]`
      //   still matches `c`.
      if (
        pattern[index + 1] === '-'
        && index + 2 < length
        && pattern[index + 2] !== ']'
      ) {
        index += 2
        const to = pattern[index] === ESCAPE
          ? pattern[++ index]
          : pattern[index]
        body += addRange(member, to)
      } else {
        body += addMember(member)
      }
    }

    index ++

    if (pattern[index] === ']') {
      return {
        end: index,
        source: classSource(negated, body)
      }
    }
  }
}

// A NUL can appear in neither a `.gitignore` line nor a path, which makes it
//   the one safe placeholder character.  A literal one in the pattern is
//   held aside all the same, so a collision is impossible by construction.
const PLACEHOLDER = '\u0000'
const REGEX_RESTORE_PLACEHOLDER = new RegExp(
  `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`, 'g'
)

// The one wildcard the chain does not expand for itself is a trailing `*`. How
//   it expands depends on the mode (`regex` vs `checkRegex`), so `_make` is
//   left to do it, and until then the pending wildcard travels as this marker.
//   That is what keeps it apart from a user-escaped literal `\*`: the unescape
//   steps collapse the escaped one to the exact `\*` a wildcard would leave
//   behind, so by the time `_make` runs the two are otherwise the same string
//   and a literal star gets wrongly rewritten into a wildcard. The marker is a
//   private-use character, and `extractBrackets` keeps one that came out of the
//   pattern apart from it, so the only marker `_make` ever turns back into a
//   real wildcard is the one this chain put there itself.
const TRAILING_WILDCARD = '\uE000'

// A trailing "/**" is deferred the same way, because `checkRegex` has to tell
//   it apart from a trailing "/*" (see `checkSourceOf`). For `.ignores()` it
//   still never matches the folder itself (#21).
const TRAILING_DOUBLESTAR = '\uE001'

// The three characters above mean something to the chain that builds the
//   source rather than to the path, so one that came out of the pattern is
//   held aside like a bracket expression instead of going straight out. Being
//   held is what makes it safe: the restore runs after the step that anchors
//   the source, so the character comes back in the middle of the source and
//   not at its end, which is the one place `_make` and `checkSourceOf` look
//   for a marker. Without it a pattern's own character lands where a pending
//   marker sits, and `_make` turns it into a real trailing wildcard.
//
// It is held as a one-member class rather than bare, in both of the branches
//   a reserved character can reach, so that the property can be
//   read off this function alone -- a reserved character never goes out on
//   its own -- rather than depending on where in the chain the restore
//   happens to run. In the expression built here `[x]` matches exactly what
//   `x` matches, none of the three being special to a regular expression or
//   inside a class, so no test can tell the two apart: the class is insurance,
//   and the paragraph above is the reason it is not needed.
const isReserved = char =>
  char === PLACEHOLDER
  || char === TRAILING_WILDCARD
  || char === TRAILING_DOUBLESTAR

// Replace every bracket expression with a placeholder the replacers below
//   leave alone, and translate it separately.
const extractBrackets = pattern => {
  const sources = []
  const hold = source =>
    `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`

  const {length} = pattern
  let out = EMPTY
  let index = 0

  while (index < length) {
    const char = pattern[index]

    if (char === ESCAPE) {
      // > Put a backslash ("\") in front of ... a character to make it literal.
      //                                            (gitignore(5) -> fnmatch(3))
      // A backslash quotes the next character, whatever it is, so `\d` is a
      //   literal `d`, not the regex digit class, and `\?` is a literal `?`,
      //   not a wildcard. Held aside as its literal here, the escape never
      //   reaches the replacers below, which would otherwise let `\d`, `\b`,
      //   `\1`, `\/` keep their regular-expression meaning, and would turn a
      //   `\?` into `[^\/]`.
      //
      // Two escapes are still left for the chain: `\*` (a literal star,
      //   told apart from a wildcard by `TRAILING_WILDCARD` and the wildcard
      //   replacers) and `\ ` (a quoted space, which one pass below rewrites
      //   in bulk -- holding each one aside instead costs more on a pattern
      //   built out of them).
      //
      // A quoted backslash is not among them. The chain doubles every
      //   backslash, then takes the doubling back out again, and a quoted one
      //   standing next to a character the chain also escapes left the two
      //   counts sharing a run, so one of the escapes was lost. Held here as
      //   the literal it means, it never joins that run.
      const escaped = pattern[index + 1]

      if (escaped === SLASH && index + 2 === length) {
        // Git removes a final directory slash before matching. An escape
        //   without a character after that removal makes the pattern invalid.
        out += hold(NEVER_MATCH)
      } else if (
        escaped === '*'
        || escaped === SPACE
      ) {
        out += pattern.slice(index, index + 2)
      } else {
        out += hold(
          REGEX_LITERAL_SPECIAL.test(escaped)
            ? ESCAPE + escaped
            : isReserved(escaped)
              ? `[${escaped}]`
              : escaped
        )
      }

      index += 2
    } else if (isReserved(char)) {
      out += hold(`[${char}]`)
      index ++
    } else if (char === '[') {
      const scanned = scanBracket(pattern, index)

      if (scanned === null) {
        // git gives up on the whole pattern (`WM_ABORT_ALL`), so whatever
        //   follows can not make it match either.
        out += hold(NEVER_MATCH)
        index = length
      } else {
        out += hold(scanned.source)
        index = scanned.end + 1
      }
    } else {
      out += char
      index ++
    }
  }

  return {
    source: out,
    sources
  }
}

// A step of the chain below is normally a `[matcher, replacer]` pair handed
//   to `String.replace`. `DIRECT` marks the ones that are plain string work
//   instead, and take `(source, pattern)`.
//
// Anchoring the two ends is exactly that -- a test of one character and a
//   concatenation -- and putting it through the regular expression engine
//   cost a third of this chain for nothing: 167ns where 10ns does the same
//   job. The two are still steps in the same list, in the same places,
//   because their position in the order is part of what they mean.
const DIRECT = null

// A separator at the beginning or in the middle of a pattern, as opposed to
//   one at the very end.
const REGEX_INNER_SLASH = /\/(?!$)/
const ESCAPED_SLASH = '\\/'
const LEADING_GLOBSTAR = '(?:^|\\/)'
const WILDCARD = '[^\\/]*'
const INNER_GLOBSTAR = '(?:\\/[^\\/]+)*'
const TRAILING_GLOBSTAR_DIR = '(?:\\/[^\\/]+)+'
const TRAILING_ANCHOR = '(?=$|\\/$)'
const PREFIX_ANCHOR = '(?=\\/|$)'
const UNIVERSAL_DIR_SOURCE = '(?:^|\\/)(?=$|\\/$)'
const REGEX_ANY_SLASH = /\//
const DEEP_THRESHOLD = 32
const MAX_ANCESTOR_CACHE_LENGTH = 256
const DEEP_RULES = new WeakMap()
const CHECK_RULES = new WeakMap()

// > If the pattern ends with a slash,
// > it is removed for the purpose of the following description,
// > but it would only find a match with a directory.
// > In other words, foo/ will match a directory foo and paths underneath it,
// > but will not match a regular file or a symbolic link foo
// >  (this is consistent with the way how pathspec works in general in Git).
// '`foo/`' will not match regular file '`foo`' or symbolic link '`foo`'
// -> ignore-rules will not deal with it, because it costs extra `fs.stat` call
//      you could use option `mark: true` with `glob`

// '`foo/`' should not continue with the '`..`'
// The chain that turns one gitignore pattern into a regular expression
//   source, in order. A step is either
//
//   [matcher, replacer]            handed to `String.replace`
//   [matcher, replacer, required]  the same, but skipped outright unless
//                                    `required` appears in the string, which
//                                    the matcher cannot match without
//   [DIRECT, transform]            plain string work, taking (source, pattern)
//
// The `required` character is only ever a shortcut: finding it does not mean
//   the matcher will match, and not finding it means it cannot. It is there
//   because scanning for one character costs a fraction of running a matcher
//   that then finds nothing -- for the wildcard step, whose `[^\\]+`
//   backtracks its way through the whole string before giving up, 11ns
//   against 400ns.
const REPLACERS = [

  // Replace (\ ) with ' '
  // Only a space: an escaped backslash, tab or other whitespace is already
  //   held aside as a literal by `extractBrackets`, and a bare tab must be
  //   left as one, not turned into a space.
  [
    /\\ /g,
    () => SPACE,
    ESCAPE + SPACE
  ],

  // git's wildmatch() reads a run of two or more asterisks as one globstar
  //   whenever the run fills a path segment: it starts the pattern or follows
  //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
  //   already `**`; a longer one is folded into `**` here, so the steps
  //   below only ever have to know `**`.
  // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
  // git also takes a run beside a literal prefix (`a***/b`) or beside an
  //   escaped slash (`***\/b`) as a globstar, and this does not; the README
  //   lists both, under "A run of asterisks".
  [
    /(^|\/)\*{3,}(?=\/|$)/g,
    (_, start) => `${start}**`,
    '*'
  ],

  // Adjacent globstar segments (`/**/**/`, `**/**`, `a/**/**`) match the
  //   same paths as one, and folding them here ensures any two globstars
  //   below have at least one non-empty path segment between them.
  [
    /(^|\/)(?:\*\*\/)+(?=\*\*(?:\/|$))/g,
    (_, start) => start,
    '**/'
  ],

  // Escape metacharacters
  // which is written down by users but means special for regular expressions.

  // > There are 12 characters with special meanings:
  // > - the backslash \,
  // > - the caret ^,
  // > - the dollar sign $,
  // > - the period or dot .,
  // > - the vertical bar or pipe symbol |,
  // > - the question mark ?,
  // > - the asterisk or star *,
  // > - the plus sign +,
  // > - the opening parenthesis (,
  // > - the closing parenthesis ),
  // > - and the opening square bracket [,
  // > - the opening curly brace {,
  // > These special characters are often called "metacharacters".
  [
    /[\\$.|*+(){^]/g,
    match => `\\${match}`
  ],

  [
    // > a question mark (?) matches a single character
    /(?!\\)\?/g,
    () => '[^/]',
    '?'
  ],

  // leading slash
  [

    // > A leading slash matches the beginning of the pathname.
    // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
    // A leading slash matches the beginning of the pathname
    /^\//,
    () => '^',
    SLASH
  ],

  // replace special metacharacter slash after the leading slash
  [
    /\//g,
    () => '\\/',
    SLASH
  ],

  [
    // > A leading "**" followed by a slash means match in all directories.
    // > For example, "**/foo" matches file or directory "foo" anywhere,
    // > the same as pattern "foo".
    // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
    // >   under directory "foo".
    // Notice that the '*'s have been replaced as '\\*'
    /^\^*(?:\\\*\\\*\\\/)+/,

    // '**/foo' <-> 'foo'
    () => LEADING_GLOBSTAR,
    '*'
  ],

  // starting
  [
    // there will be no leading '/'
    //   (which has been replaced by section "leading slash")
    // If starts with '**', adding a '^' to the regular expression also works
    DIRECT,
    (source, pattern) => {
      // Nothing to anchor to, or already anchored (`^` or `(?:^|\/)`)
      if (!source || source[0] === '^' || source[0] === '(') {
        return source
      }

      // If has a slash `/` at the beginning or middle
      const anchor = !REGEX_INNER_SLASH.test(pattern)
        // > Prior to 2.22.1
        // > If the pattern does not contain a slash /,
        // >   Git treats it as a shell glob pattern
        // Actually, if there is only a trailing slash,
        //   git also treats it as a shell glob pattern

        // After 2.22.1 (compatible but clearer)
        // > If there is a separator at the beginning or middle (or both)
        // > of the pattern, then the pattern is relative to the directory
        // > level of the particular .gitignore file itself.
        // > Otherwise the pattern may also match at any level below
        // > the .gitignore level.
        ? LEADING_GLOBSTAR

        // > Otherwise, Git treats the pattern as a shell glob suitable for
        // >   consumption by fnmatch(3)
        : '^'

      return anchor + source
    }
  ],

  // two globstars
  [
    // Use lookahead assertions so that we could match more than one `'/**'`
    /\\\/\\\*\\\*(?=\\\/|$)/g,

    // Zero, one or several directories
    // should not use '*', or it will be replaced by the next replacer

    // Check if it is not the last `'/**'`
    (_, index, str) => index + 6 < str.length

      // case: /**/ at the end of the pattern, i.e. a trailing `'/**/'`
      // > A trailing `"/**/"` (a trailing `"/**"` restricted to directories)
      // >   matches everything inside, but it should not match the current
      // >   folder itself, so it requires at least one directory segment.
      // 'a/**/' matches 'a/b/', 'a/x/y/' but not 'a/'
      ? str.slice(index + 6) === '\\/'
        ? TRAILING_GLOBSTAR_DIR

        // case: /**/
        // > A slash followed by two consecutive asterisks then a slash matches
        // >   zero or more directories.
        // > For example, "a/**/b" matches "a/b", "a/x/b", "a/x/y/b" and so on.
        // '/**/'
        : INNER_GLOBSTAR

      // case: /**
      // > A trailing `"/**"` matches everything inside.

      // #21: everything inside but it should not include the current folder,
      //   resolved by `_make`
      : `\\/${TRAILING_DOUBLESTAR}`,
    '*'
  ],

  // normal intermediate wildcards
  [
    // Never replace escaped '*'
    // ignore rule '\*' will match the path '*'

    // 'abc.*/' -> go
    // 'abc.*'  -> skip this rule,
    //    coz trailing single wildcard will be handed by [trailing wildcard]
    /(^|[^\\])(?:\\\*)+(?!$)/g,

    // '*.js' matches '.js'
    // '*.js' doesn't match 'abc'
    // 1. An asterisk "*" matches anything except a slash.
    // 2. Other consecutive asterisks are considered regular asterisks
    //    and collapse into one non-slash wildcard run.
    (_, p1) => p1 + WILDCARD,
    '*'
  ],

  // trailing wildcard, held apart from a literal star
  [
    // The step above leaves a trailing `*` alone, so a single `\*` is all that
    //   can be left at the end here, and what stands in front of it says which
    //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
    //   nothing before it; a literal arrives as the user's own escape, which
    //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
    //   There is no third case: every backslash still reaching the chain is
    //   one `\*` or `\ ` carries itself, and each is followed by its own
    //   character, so a longer run can never form. This runs while the two
    //   are still distinct, before the unescape steps below collapse the
    //   literal onto the very `\*` a wildcard leaves behind.
    /(^|[^\\])((?:\\\\)*)\\\*$/,

    (match, p1, p2) =>
      p2 === EMPTY
        // A real wildcard: carry it to `_make` as the marker, so the unescape
        //   steps and the trailing-wildcard rewrite can never mistake it for a
        //   literal `\*` (nor the reverse).
        ? p1 + TRAILING_WILDCARD
        // A literal star: leave it exactly as it stands for the unescape steps.
        : match,
    '*'
  ],

  [
    // unescape, revert step 3 except for back slash
    // For example, if a user escape a '\\*',
    // after step 3, the result will be '\\\\\\*'
    /\\\\\\(?=[$.|*+(){^])/g,
    () => ESCAPE,
    ESCAPE + ESCAPE
  ],

  // ending
  [
    // 'js' will not match 'js.'
    // 'ab' will not match 'abc'
    DIRECT,

    // WTF!
    // https://git-scm.com/docs/gitignore
    // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
    // which re-fixes #24, #38

    // > If there is a separator at the end of the pattern then the pattern
    // > will only match directories, otherwise the pattern can match both
    // > files and directories.

    // 'js*' will not match 'a.js'
    // 'js/' will not match 'a.js'
    // 'js' will match 'a.js' and 'a.js/'
    source => {
      const last = source[source.length - 1]

      // The pattern is empty, or ends in a pending marker `_make` owns --
      //   the trailing wildcard, or a trailing "/**". A trailing `*` that is
      //   not the marker is a literal star, which anchors like any other
      //   final character.
      if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
        return source
      }

      return last === SLASH
        // foo/ will not match 'foo'
        ? `${source}$`
        // foo matches 'foo' and 'foo/'
        : `${source}(?=$|\\/$)`
    }
  ]
]

const REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/
const MODE_IGNORE = 'regex'
const MODE_CHECK_IGNORE = 'checkRegex'
const UNDERSCORE = '_'

const replaceTrailingWildcard = (_, p1) => {
  const prefix = p1
    // '\^':
    // '/*' does not match EMPTY
    // '/*' does not match everything

    // '\\\/':
    // 'abc/*' does not match 'abc/'
    ? `${p1}[^\\/]+`

    // 'a*' matches 'a'
    // 'a*' matches 'aa'
    : WILDCARD

  return `${prefix}(?=$|\\/$)`
}

const REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/

// 'abc/**' matches everything under 'abc', but not 'abc/' itself (#21):
//   requiring one arbitrary character (line terminators included, #176)
//   after 'abc/' is necessary and sufficient for `.test(path)`.
const replaceTrailingDoublestar = () => '[\\s\\S]'

// The fixed piece between the wildcard at `at` and the next wildcard of the
//   run: the tokens that separate them, joined as they appear in the source.
//   A run never holds two wildcards in a row, so there is always at least one
//   token.
const separatorAfter = (run, at) => {
  let separator = EMPTY

  for (let index = at + 1; index < run.length && !run[index].wildcard; index ++) {
    separator += run[index].single
  }

  return separator
}

const isGlobstar = boundary =>
  boundary === INNER_GLOBSTAR
  || boundary === TRAILING_GLOBSTAR_DIR

const scanClassEnd = (str, start) => {
  const {length} = str
  let end = start + 1

  if (str[end] === '^') {
    end ++
  }

  while (end < length && str[end] !== ']') {
    end += str[end] === ESCAPE
      ? 2
      : 1
  }

  return end + 1
}

const scanGroupEnd = (str, start) => {
  const {length} = str
  let depth = 0
  let end = start

  do {
    const char = str[end]

    if (char === ESCAPE) {
      end += 2
    } else if (char === '[') {
      end = scanClassEnd(str, end)
    } else {
      if (char === '(') {
        depth ++
      } else if (char === ')') {
        depth --
      }

      end ++
    }
  } while (end < length && depth > 0)

  if ('*+?'.indexOf(str[end]) >= 0) {
    end ++
  }

  return end
}

// Where a run of non-slash wildcards is split by fixed pieces --
//   `[^/]*ab[^/]*cd...` -- the engine has many equivalent ways to lay the
//   input across the wildcards, and on input that does not match it works
//   through all of them, so the time grows with the number of wildcards
//   rather than the length of the path. Every wildcard but the last in such a
//   run can be pinned to stop where the piece after it begins, which leaves
//   one way to lay out the input and no rewinding, without changing which
//   paths match: the fixed pieces still bound the count, and the last
//   wildcard still absorbs the rest.
//
// A wildcard is pinned to the whole piece, never to the piece's first
//   character. The pin leaves no way back, so a wildcard that stopped at that
//   first character would hand over wherever the character happens to turn
//   up, including the places the rest of the piece cannot follow -- which is
//   how `f*o/*/*` came to miss `foo/b/c`, the first `o` of `foo` not being
//   the one the `o/` after it needs. Every token of a piece matches exactly
//   one character, so the first place the whole piece fits is the leftmost
//   place it can sit, and whatever is left over goes to the wildcards that
//   follow.
//
// The same holds one level up across path segments (`WM_ABORT_TO_STARSTAR` in
//   git's `wildmatch.c`): between any two quantified globstars -- including a
//   leading `(?:^|\/)` when another quantified globstar follows it -- stands a
//   block of a fixed number of segments, so placing that block at the first
//   segment boundary where it fits leaves the longest remaining suffix for the
//   globstars after it. Every quantified globstar except the last is pinned to
//   stop at that boundary (a trailing `/**` compiles to a quantifier-free
//   `\/[\s\S]` check, so it needs no pin of its own).
//
// The source is read one token at a time -- a wildcard, a single-character
//   piece (a literal, an escape, a class), or a parenthesised group or anchor
//   that ends the run -- so only a genuine wildcard or globstar is touched.
const pinWildcards = source => {
  if (
    source.indexOf(WILDCARD) < 0
    && source.indexOf(INNER_GLOBSTAR) < 0
    && source.indexOf(TRAILING_GLOBSTAR_DIR) < 0
  ) {
    return source
  }

  const tokens = []
  const {length} = source
  let index = 0

  while (index < length) {
    const char = source[index]

    if (source.startsWith(WILDCARD, index)) {
      if (!tokens[tokens.length - 1].wildcard) {
        tokens.push({wildcard: true})
      }

      index += WILDCARD.length
    } else if (char === '[') {
      const end = scanClassEnd(source, index)

      tokens.push({single: source.slice(index, end)})
      index = end
    } else if (char === ESCAPE) {
      const pair = source.slice(index, index + 2)

      tokens.push(
        pair === ESCAPED_SLASH
          ? {boundary: pair}
          : {single: pair}
      )
      index += 2
    } else if (char === '(') {
      const end = scanGroupEnd(source, index)

      tokens.push({boundary: source.slice(index, end)})
      index = end
    } else if (char === '^' || char === '$') {
      tokens.push({boundary: char})
      index ++
    } else {
      tokens.push({single: char})
      index ++
    }
  }

  const parts = []
  const globstars = []
  let run = []

  const flush = () => {
    let piece = EMPTY
    let lastWildcard

    run.forEach((token, at) => {
      if (token.wildcard) {
        lastWildcard = at
      }
    })

    run.forEach((token, at) => {
      if (!token.wildcard) {
        piece += token.single
        return
      }

      // Every wildcard but the last is pinned to the whole piece that
      //   follows it, for the reason set out above this function. The last
      //   one stays as it is and takes up the rest.
      piece += at === lastWildcard
        ? WILDCARD
        : `(?:(?!${separatorAfter(run, at)})[^\\/])*`
    })

    if (piece) {
      parts.push(piece)
    }

    run = []
  }

  tokens.forEach(token => {
    const {boundary} = token

    if (boundary === undefined) {
      run.push(token)
      return
    }

    flush()

    if (isGlobstar(boundary)) {
      globstars.push(parts.length)
    }

    parts.push(boundary)
  })

  flush()

  if (parts[0] === LEADING_GLOBSTAR && globstars.length > 0) {
    const block = parts.slice(1, globstars[0]).join(EMPTY)

    parts[0] = `(?:^\\/*|[^\\/](?=\\/\\/)\\/+)(?:(?!${block}(?=\\/(?!\\/)|$))[^\\/]+\\/)*`
  }

  for (let i = 0; i < globstars.length - 1; i ++) {
    const at = globstars[i]
    const block = parts.slice(at + 1, globstars[i + 1]).join(EMPTY)

    parts[at] = `(?:(?!${block}(?=\\/|$))\\/[^\\/]+)*`
  }

  return parts.join(EMPTY)
}

// @param {pattern}
const makeRegexPrefix = pattern => {
  // `/**` matches every path, as `**` does. The translation below only finds
  //   a globstar beside a slash it keeps, and the leading one is turned into
  //   an anchor, so `/**` would come out as `/*` and match one level only.
  //   Here rather than in `createRule`, so that `checkSourceOf`, which
  //   compiles `/**/` again without its trailing slash, gets it too.
  if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
    pattern = '**'
  }

  const {source, sources} = extractBrackets(pattern)

  const replaced = REPLACERS.reduce(
    // A pass whose matcher finds nothing hands back the very string it was
    //   given, so asking first costs a search and saves a rewrite. Ten of the
    //   fifteen passes never fire for a typical .gitignore line, and between
    //   them they were 45% of this chain.
    (prev, [matcher, replacer, required]) => {
      if (matcher === DIRECT) {
        return replacer(prev, pattern)
      }

      if (required !== UNDEFINED && prev.indexOf(required) < 0) {
        return prev
      }

      // A pass whose matcher finds nothing hands back the very string it was
      //   given, so asking first costs a search and saves a rewrite.
      return matcher.test(prev)
        ? prev.replace(matcher, replacer.bind(pattern))
        : prev
    },
    source
  )

  // Most patterns hold no bracket expression at all, and then there is
  //   nothing to put back.
  return sources.length
    ? replaced.replace(
      REGEX_RESTORE_PLACEHOLDER,
      (match, index) => sources[index]
    )
    : replaced
}

// The source a final slash of a pattern compiles to
const SLASH_END = '\\/$'

// `checkRegex` tests a path with a trailing slash, 'abc/', the way
//   `git check-ignore` matches that literal string once the directory itself
//   is known not to be excluded (see `checkIgnore`): a trailing '/' of the
//   pattern is dropped, a basename pattern sees an empty basename, and only a
//   pattern whose last segment is a pending wildcard can match what is left
//   after the final slash -- 'abc/*' and 'abc/**' match 'abc/', and 'abc/**'
//   also matches 'abc/d/' (#77, #169).
//
// The two exceptions: git drops one trailing slash and no more, so what is
//   left can still match the literal path without a wildcard: 'abc//'
//   leaves 'abc/', which has a slash of its own and matches 'abc/' as a
//   whole path, and '/' leaves nothing, which matches every empty basename.
const checkSourceOf = (body, prefix) => {
  if (body[body.length - 1] === SLASH) {
    const rest = body.slice(0, - 1)

    if (!rest) {
      return SLASH_END
    }

    if (rest[rest.length - 1] === SLASH) {
      // The source of 'abc//' ends in the '\/$' of its final slash. Taking
      //   that slash out leaves the source of 'abc/' as a path, anchored as
      //   the whole pattern is ('//' leaves '^$', which matches no 'dir/').
      //   The one other ending is the `NEVER_MATCH` of a bracket expression
      //   git gives up on, unterminated or naming an unknown class, which
      //   makes the whole pattern match nothing.
      const trimmed = prefix.slice(0, - SLASH_END.length)

      return prefix.endsWith(SLASH_END) && trimmed !== '^'
        ? `${trimmed}$`
        : NEVER_MATCH
    }

    prefix = makeRegexPrefix(rest)
  }

  const head = prefix.slice(0, - 1)
  const last = prefix[prefix.length - 1]

  return last === TRAILING_WILDCARD && head !== '^'
    ? `${head}$`
    : last === TRAILING_DOUBLESTAR
      ? head
      : NEVER_MATCH
}

// A trailing slash does not stop a pattern being basename-only: it restricts
//   the match to a directory, it does not let the pattern reach across one.
//   A leading globstar chain (`**/`, `/***/`, `**/**/`) leaves the same
//   single-segment match at any depth too.
const matchesBasename = body => {
  const first = body.charCodeAt(0)

  if (first === STAR_CODE || first === SLASH_CODE) {
    body = body.replace(REGEX_LEADING_GLOBSTAR_PREFIX, EMPTY)
  }

  const index = body.indexOf(SLASH)

  return index < 0 || index === body.length - 1
}

// The last `count` segments of a clean path of at least `count` segments,
//   keeping the separator before them when there is one.
const tailOf = (path, count) => {
  const end = path.length - 1
  let pos = path.charCodeAt(end) === SLASH_CODE
    ? end - 1
    : end

  for (let step = 1; step < count; step ++) {
    pos = path.lastIndexOf(SLASH, pos) - 1
  }

  const slash = path.lastIndexOf(SLASH, pos)

  return slash < 0
    ? path
    : path.slice(slash)
}

const countSlashesBefore = (path, limit) => {
  let count = 0

  for (let index = 0; index < limit; index ++) {
    if (path.charCodeAt(index) === SLASH_CODE) {
      count ++
    }
  }

  return count
}
// The last segment of a path, keeping a trailing slash, because a pattern that
//   ends in one matches only a directory.
// 'a/b/c.js' -> 'c.js';  'a/b/' -> 'b/';  'c.js' -> 'c.js' (no copy made)
const basenameOf = path => {
  const end = path.length - 1

  if (!end) {
    return path
  }

  const index = path.lastIndexOf(
    SLASH,
    path[end] === SLASH
      ? end - 1
      : end
  )

  return index < 0
    ? path
    : path.slice(index + 1)
}

// The parent directory of a path, with its trailing separator, or EMPTY when
//   the path has none.
// 'a/b/c' -> 'a/b/';  'a/b/' -> 'a/';  'a' -> EMPTY;  'a/' -> EMPTY
//
// A path holding an empty segment has to be taken apart, because its
//   ancestors are not prefixes of it: the parent of 'a//b' is 'a/', not
//   'a//', and the parent of '/a/' is nothing at all. Both shapes reach here
//   -- 'a//b' is accepted outright, and `checkIgnore` does not put the path
//   it is given through the relative-path check.
//
// Every other path is a prefix of itself, and cutting one costs a fraction of
//   splitting it into an array and joining that back at every level: 73ns
//   against 207ns.
const parentOf = path => {
  if (
    path.charCodeAt(0) === SLASH_CODE
    || path.indexOf(DOUBLE_SLASH) >= 0
  ) {
    const slices = path.split(SLASH).filter(Boolean)

    slices.pop()

    return slices.length
      ? slices.join(SLASH) + SLASH
      : EMPTY
  }

  const end = path.length - 1

  // Look back from before a trailing separator, since that one belongs to the
  //   path itself.
  //
  // A negative place to start would be a trap here: `lastIndexOf` clamps one
  //   to 0 and searches there rather than reporting no match, so '/' would
  //   come back as its own parent and the walk would never end. It cannot
  //   happen -- that is the only path short enough to produce one, and the
  //   test above has already sent it the other way.
  const cut = path.lastIndexOf(
    SLASH,
    path.charCodeAt(end) === SLASH_CODE
      ? end - 1
      : end
  )

  return cut < 0
    ? EMPTY
    : path.slice(0, cut + 1)
}

// Once `parentOf` has produced a non-empty ancestor, it is already normalized:
//   no leading '/', no '//', at least two characters long, and ending in '/'.
//   Stepping further up only needs to cut before the previous '/', without
//   rescanning the whole prefix for '//' at every level.
const parentDirOf = dir => {
  const cut = dir.lastIndexOf(SLASH, dir.length - 2)

  return cut < 0
    ? EMPTY
    : dir.slice(0, cut + 1)
}

const isString = subject => typeof subject === 'string'

// Blank lines, comments and trailing lone backslashes are told by
//   `createRule`, once the pattern is normalized.
const checkPattern = pattern => pattern
  && isString(pattern)

// Git drops one CR before each LF, and one at the end of a final line that
//   has no LF after it.
const splitPattern = pattern => (
  pattern[pattern.length - 1] === '\r'
    ? pattern.slice(0, - 1)
    : pattern
)
.split(REGEX_SPLITALL_CRLF)
.filter(Boolean)

class IgnoreRule {
  constructor (
    pattern,
    mark,
    body,
    ignoreCase,
    negative,
    prefix
  ) {
    this.pattern = pattern
    this.mark = mark
    this.negative = negative

    define(this, 'body', body)
    define(this, 'ignoreCase', ignoreCase)
    define(this, 'regexPrefix', prefix)
  }

  // Worked out on first use and kept behind an own property, the way `regex`
  //   caches itself in `_regex`. Deciding it in the constructor instead would
  //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
  //   every compile -- including the compiles of rules that are never matched
  //   against anything.
  get _basenameOnly () {
    return define(this, '_basenameOnly', matchesBasename(this.body))
  }

  get regex () {
    const key = UNDERSCORE + MODE_IGNORE

    if (this[key]) {
      return this[key]
    }

    return this._make(MODE_IGNORE, key)
  }

  get checkRegex () {
    const key = UNDERSCORE + MODE_CHECK_IGNORE

    if (this[key]) {
      return this[key]
    }

    return this._make(MODE_CHECK_IGNORE, key)
  }

  _make (mode, key) {
    const str = pinWildcards(
      mode === MODE_IGNORE
        ? this.regexPrefix
        .replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard)
        .replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar)
        : checkSourceOf(this.body, this.regexPrefix)
    )

    const regex = this.ignoreCase
      ? new RegExp(str, 'i')
      : new RegExp(str)

    return define(this, key, regex)
  }
}

const asciiLower = str => {
  let out = EMPTY

  for (let i = 0; i < str.length; i ++) {
    const code = str.charCodeAt(i)

    out += code >= 65 && code <= 90
      ? String.fromCharCode(code + 32)
      : str[i]
  }

  return out
}

const isAlphaNumericCode = code =>
  code >= 48 && code <= 57
  || code >= 65 && code <= 90
  || code >= 97 && code <= 122

const scanRegex = (regex, ignoreCase, needleSource) => {
  const {source} = regex
  const {length} = source
  let index = 0
  let minSlashes = 0
  let lastInnerEnd = 0
  let tailSlashes = 0
  let hasTrailingGlobDir = false

  while (index < length) {
    const char = source[index]

    if (char === '(') {
      const end = scanGroupEnd(source, index)
      const group = source.slice(index, end)

      if (group === INNER_GLOBSTAR) {
        lastInnerEnd = end
        tailSlashes = 0
      } else if (group === TRAILING_GLOBSTAR_DIR) {
        minSlashes ++
        hasTrailingGlobDir = true
      }

      index = end
    } else if (char === '[') {
      index = scanClassEnd(source, index)
    } else if (char === ESCAPE) {
      if (
        source[index + 1] === SLASH
        && index + 2 < length
        && source[index + 2] !== '$'
      ) {
        minSlashes ++

        if (lastInnerEnd) {
          tailSlashes ++
        }
      }

      index += 2
    } else {
      index ++
    }
  }

  let needle = EMPTY
  let run = EMPTY
  let best = EMPTY
  let aborted = false
  let nIndex = 0
  const nLength = needleSource.length

  while (nIndex < nLength) {
    const char = needleSource[nIndex]

    if (char === '(') {
      if (run.length > best.length) {
        best = run
      }

      run = EMPTY
      nIndex = scanGroupEnd(needleSource, nIndex)
    } else if (char === '[') {
      if (run.length > best.length) {
        best = run
      }

      run = EMPTY

      let end = scanClassEnd(needleSource, nIndex)

      if ('*+?'.indexOf(needleSource[end]) >= 0) {
        end ++
      }

      nIndex = end
    } else if (char === '^' || char === '$') {
      if (run.length > best.length) {
        best = run
      }

      run = EMPTY
      nIndex ++
    } else if (char === ESCAPE) {
      const escaped = needleSource[nIndex + 1]

      if (isAlphaNumericCode(escaped.charCodeAt(0))) {
        aborted = true
        break
      }

      run += escaped
      nIndex += 2
    } else {
      if (char.charCodeAt(0) < 128) {
        run += char
      } else {
        if (run.length > best.length) {
          best = run
        }

        run = EMPTY
      }

      nIndex ++
    }
  }

  if (!aborted) {
    if (run.length > best.length) {
      best = run
    }

    if (best.length >= 2) {
      needle = ignoreCase
        ? asciiLower(best)
        : best
    }
  }

  let tailSegs = 0
  let tailRegex = regex
  let hasTailSource = false
  const endAnchored = source.endsWith(TRAILING_ANCHOR)
    || source[length - 1] === '$'

  if (endAnchored) {
    if (lastInnerEnd && tailSlashes > 0) {
      const tailSource = `^${source.slice(lastInnerEnd)}`

      tailSegs = tailSlashes
      hasTailSource = true
      tailRegex = ignoreCase
        ? new RegExp(tailSource, 'i')
        : new RegExp(tailSource)
    } else if (
      !hasTrailingGlobDir
      && source.startsWith(LEADING_GLOBSTAR)
      && minSlashes > 0
    ) {
      tailSegs = minSlashes + 1
    }
  }

  return {
    needle,
    minSlashes,
    tailSegs,
    tailRegex,
    hasTailSource
  }
}

// Metadata for deep-path pruning is kept in WeakMaps rather than on
//   `IgnoreRule`, so that `IgnoreRule` keeps a single V8 hidden class for the
//   hot rule scan in `RuleManager#test`.
const getDeepRule = rule => {
  const cached = DEEP_RULES.get(rule)

  if (cached) {
    return cached
  }

  const {regex, ignoreCase} = rule
  const {source} = regex
  const universalDir = source === UNIVERSAL_DIR_SOURCE

  let prefixRegex = regex

  if (universalDir) {
    prefixRegex = REGEX_ANY_SLASH
  } else {
    const prefixSource = source.endsWith(TRAILING_ANCHOR)
      ? source.slice(0, - TRAILING_ANCHOR.length) + PREFIX_ANCHOR
      : source[source.length - 1] === '$'
        ? source.slice(0, - 1)
        : EMPTY

    if (prefixSource) {
      prefixRegex = ignoreCase
        ? new RegExp(prefixSource, 'i')
        : new RegExp(prefixSource)
    }
  }

  const scanned = scanRegex(
    regex,
    ignoreCase,
    universalDir ? EMPTY : prefixRegex.source
  )

  const info = {
    rule,
    universalDir,
    prefixRegex,
    needle: scanned.needle,
    minSlashes: scanned.minSlashes,
    tailSegs: scanned.tailSegs,
    tailRegex: scanned.tailRegex,
    hasTailSource: scanned.hasTailSource
  }

  DEEP_RULES.set(rule, info)

  return info
}

const getCheckRule = rule => {
  const cached = CHECK_RULES.get(rule)

  if (cached) {
    return cached
  }

  const {checkRegex, ignoreCase} = rule
  const info = scanRegex(checkRegex, ignoreCase, checkRegex.source)

  CHECK_RULES.set(rule, info)

  return info
}

const hasTrailingBackslash = str => {
  let count = 0

  while (str[str.length - count - 1] === ESCAPE) {
    count ++
  }

  return count % 2 === 1
}

// Read a line the way git does: when `stripLineEnd` is set (an unsplit array
//   or object pattern), drop any trailing blank lines along with the LF
//   before each and at most one CR at the end of the line; then trim trailing
//   spaces in the same backward pass. Git trims spaces only, and a space
//   escaped by an odd run of backslashes stays, unescaped, as the last one.
// Scanned from the end: a regular expression can only try each start in
//   turn, which is quadratic over a long run of spaces or backslashes.
// 'a  ' -> 'a';  'a\ ' -> 'a ';  'a\\ ' -> 'a\\';  'a\t' -> 'a\t'
// 'a\r\n' -> 'a';  'a\r\r' -> 'a\r';  'a\n\r' -> 'a'
const trimEnd = (body, stripLineEnd) => {
  let lineEnd = body.length
  let end

  for (;;) {
    if (stripLineEnd && body[lineEnd - 1] === '\r') {
      lineEnd --
    }

    end = lineEnd

    while (body[end - 1] === SPACE) {
      end --
    }

    if (!stripLineEnd || body[end - 1] !== '\n') {
      break
    }

    lineEnd = end - 1
  }

  if (end === lineEnd) {
    return body.slice(0, lineEnd)
  }

  let backslashes = 0

  while (body[end - backslashes - 1] === ESCAPE) {
    backslashes ++
  }

  return backslashes % 2
    ? body.slice(0, end - 1) + SPACE
    : body.slice(0, end)
}

const createRule = (
  pattern,
  mark,
  ignoreCase,
  stripLineEnd,
  stripBOM
) => {
  // Git drops a BOM before it reads the first line, so before anything else.
  let body = stripBOM && pattern[0] === BOM
    ? pattern.slice(1)
    : pattern

  // > A line starting with # serves as a comment.
  if (body[0] === '#') {
    return
  }

  let negative = false

  // > An optional prefix "!" which negates the pattern;
  if (body[0] === '!') {
    negative = true
    body = body.slice(1)
  }

  // Normalize the body before checking which slashes anchor the pattern.
  //   Otherwise `bar/ ` is mistaken for a pattern containing an inner slash.
  //   A line from `splitPattern` has already lost its line ending, so only a
  //   trailing space remains to trim there.
  const last = body[body.length - 1]

  if (
    last === SPACE
    || stripLineEnd && (last === '\r' || last === '\n')
  ) {
    body = trimEnd(body, stripLineEnd)
  }

  // > A blank line matches no files, so it can serve as a separator for
  // >   readability.
  // Nor does a lone "!", a pattern ending on an unpaired backslash, or
  //   anything else left empty here: an empty pattern would compile to a
  //   regex matching every path.
  if (!body || hasTrailingBackslash(body)) {
    return
  }

  body = body
  // > Put a backslash ("\") in front of the first "!" for patterns that
  // >   begin with a literal "!", for example, `"\!important!.txt"`.
  .replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, '!')
  // > Put a backslash ("\") in front of the first hash for patterns that
  // >   begin with a hash.
  .replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, '#')

  const regexPrefix = makeRegexPrefix(body)

  return new IgnoreRule(
    pattern,
    mark,
    body,
    ignoreCase,
    negative,
    regexPrefix
  )
}

// Shared scratch state for `_t` and `testDeep`, which are synchronous and
//   non-reentrant: walking ancestors in a loop keeps deep paths off the
//   JavaScript call stack without allocating an array on every uncached lookup.
const ANCESTORS = []
let lastDeepDirLength = 0

const clearAncestors = depth => {
  while (depth > 0) {
    ANCESTORS[-- depth] = UNDEFINED
  }
}

class RuleManager {
  constructor (ignoreCase) {
    this._ignoreCase = ignoreCase
    this._rules = []

    // How many of the rules git would tag `EXC_FLAG_NODIR`.
    //
    // The scan uses it to decide, once for the whole set, whether handing
    //   those rules the basename is worth what it costs the others. The
    //   shortcut saves a full-path scan on every rule it applies to and costs
    //   a check on every rule it does not, so a set where almost nothing is
    //   basename-only comes out behind -- a 955 pattern set with 44 of them
    //   measured 19% slower with the shortcut always on.
    //
    // Deciding this by measurement rather than by meaning is safe: a
    //   basename-only pattern gives the very same answer against the whole
    //   path, it just takes longer to say so. The choice can only change how
    //   fast the scan runs, never what it returns.
    this._basenameCount = 0
  }

  _add (pattern, index) {
    // #32
    if (pattern && pattern[KEY_IGNORE]) {
      const rules = pattern._rules._rules
      const count = pattern._rules._basenameCount

      this._rules = this._rules.concat(rules)

      if (typeof count === 'number' && count >= 0) {
        this._basenameCount += count
      } else {
        for (let i = 0; i < rules.length; i ++) {
          if (matchesBasename(rules[i].body)) {
            this._basenameCount ++
          }
        }
      }

      this._added = true
      return
    }

    const isStr = isString(pattern)
    const raw = isStr
      ? pattern
      : pattern.pattern

    const rule = checkPattern(raw)
      && createRule(
        raw,
        isStr ? UNDEFINED : pattern.mark,
        this._ignoreCase,
        !this._split,
        this._stripBOM && !index
      )

    if (rule) {
      this._added = true
      this._rules.push(rule)

      // Deliberately not `rule._basenameOnly`: reading that would materialise
      //   the rule's own copy, and the whole point of leaving it lazy is that
      //   a rule which is compiled and never matched never pays for it.
      if (matchesBasename(rule.body)) {
        this._basenameCount ++
      }
    }
  }

  // @param {Array<string> | string | Ignore} pattern
  add (pattern) {
    this._added = false
    this._split = isString(pattern)
    this._stripBOM = !this._split || pattern[0] === BOM

    makeArray(
      this._split
        ? splitPattern(pattern)
        : pattern
    ).forEach(this._add, this)

    if (this._added) {
      this._literalRules = UNDEFINED
    }

    return this._added
  }

  // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
  //   that, without its trailing slash, ends in an unescaped wildcard or a
  //   slash, or is empty, can match it (see `checkSourceOf`), so the rest are
  //   left out once, rather than tested for every path.
  testLiteral (path) {
    const rules = this._literalRules || (
      this._literalRules = this._rules.filter(
        rule => {
          const {body} = rule
          const last = body[body.length - (
            body[body.length - 1] === SLASH ? 2 : 1
          )]

          return (last === '*' || last === SLASH || last === UNDEFINED)
          && rule.checkRegex.source !== NEVER_MATCH
        }
      )
    )

    if (!rules.length) {
      return {
        ignored: false,
        unignored: false
      }
    }

    const deep = path.length > SHORTCUT_PATH_LENGTH
    const clean = deep
      && path.charCodeAt(0) !== SLASH_CODE
      && path.indexOf(DOUBLE_SLASH) < 0
    const totalSegs = clean
      ? countSlashesBefore(path, path.length - 1) + 1
      : 0

    let lowerPath
    let ignored = false
    let unignored = false
    let matchedRule

    for (let index = rules.length - 1; index >= 0; index --) {
      const rule = rules[index]
      let matched

      if (deep) {
        const info = getCheckRule(rule)
        const hay = info.needle && rule.ignoreCase
          ? lowerPath || (lowerPath = asciiLower(path))
          : path

        if (
          clean && totalSegs <= info.minSlashes
          || info.needle && hay.indexOf(info.needle) < 0
        ) {
          matched = false
        } else if (clean && info.tailSegs) {
          const tail = tailOf(path, info.tailSegs)

          matched = info.tailRegex.test(tail)
            && (!info.hasTailSource || rule.checkRegex.test(path))
        } else {
          matched = rule.checkRegex.test(path)
        }
      } else {
        matched = rule.checkRegex.test(path)
      }

      if (matched) {
        ignored = !rule.negative
        unignored = rule.negative
        matchedRule = rule.negative
          ? UNDEFINED
          : rule
        break
      }
    }

    const ret = {
      ignored,
      unignored
    }

    if (matchedRule) {
      ret.rule = matchedRule
    }

    return ret
  }

  // Test one single path without recursively checking parent directories
  //
  // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`

  // @returns {TestResult}
  test (path, mode) {
    // Most of a .gitignore is patterns with no slash in them, and running
    //   those against the whole path makes the regular expression engine walk
    //   every directory name on the way to the only segment that could match.
    //   Handing them the basename instead is what git does, and it is where
    //   the time in a directory walk goes: the rule scan was two thirds of it.
    const rules = this._rules
    const {length} = rules

    const shortcut = this._basenameCount * 2 >= length
      || path.length > SHORTCUT_PATH_LENGTH && this._basenameCount > 0

    const basename = shortcut
      ? basenameOf(path)
      : path

    // The last rule to match decides, as in git, and it is the rule
    //   `git check-ignore -v` reports, so the scan runs from the end and stops
    //   at the first match.
    // A plain loop rather than `forEach`, so that `path`, `basename` and
    //   `shortcut` are locals. As a callback they became closure variables,
    //   and reaching for one of those once per rule cost 10% of a scan over a
    //   large rule set -- more than the shortcut they were there to serve.
    for (let index = length - 1; index >= 0; index --) {
      const rule = rules[index]

      if (rule[mode].test(
        shortcut && rule._basenameOnly
          ? basename
          : path
      )) {
        const {negative} = rule

        const ret = {
          ignored: !negative,
          unignored: negative
        }

        if (!negative) {
          ret.rule = rule
        }

        return ret
      }
    }

    return {
      ignored: false,
      unignored: false
    }
  }

  // Evaluate a deep chain of uncached prefixes (`ANCESTORS[depth - 1 .. 0]`
  //   followed by `path`) without re-scanning rules that never match anywhere
  //   along `path`, or re-walking leading segments before a fixed-length
  //   globstar-free tail.
  testDeep (path, depth, cache) {
    lastDeepDirLength = 0
    const rules = this._rules
    const {length} = rules
    const clean = path.charCodeAt(0) !== SLASH_CODE
      && path.indexOf(DOUBLE_SLASH) < 0
    const carrier = clean
      ? path
      : ANCESTORS[0]
    const active = []
    let lowerCarrier

    for (let index = length - 1; index >= 0; index --) {
      const rule = rules[index]
      const info = getDeepRule(rule)
      const hay = info.needle && rule.ignoreCase
        ? lowerCarrier || (lowerCarrier = asciiLower(carrier))
        : carrier
      const match = (!info.needle || hay.indexOf(info.needle) >= 0)
        && info.prefixRegex.exec(carrier)

      if (match) {
        const at = match.index
        const startSeg = info.universalDir
          ? 0
          : countSlashesBefore(carrier, at) + (
            carrier.charCodeAt(at) === SLASH_CODE ? 1 : 0
          )

        active.push({
          info,
          minSegs: startSeg + info.minSlashes + 1
        })
      }
    }

    const activeLength = active.length
    const shortcut = this._basenameCount > 0
    const first = ANCESTORS[depth - 1]
    let segs = countSlashesBefore(first, first.length - 1) + 1
    let parent

    const matchTarget = target => {
      const basename = shortcut
        ? basenameOf(target)
        : target

      for (let i = 0; i < activeLength; i ++) {
        const {info, minSegs} = active[i]

        if (segs >= minSegs) {
          const {rule} = info
          let hit

          if (shortcut && rule._basenameOnly) {
            hit = rule.regex.test(basename)
          } else if (info.tailSegs) {
            const tail = tailOf(target, info.tailSegs)

            hit = info.tailRegex.test(tail)
              && (!info.hasTailSource || rule.regex.test(target))
          } else {
            hit = rule.regex.test(target)
          }

          if (hit) {
            const {negative} = rule
            const ret = {
              ignored: !negative,
              unignored: negative
            }

            if (!negative) {
              ret.rule = rule
            }

            return ret
          }
        }
      }

      return {
        ignored: false,
        unignored: false
      }
    }

    while (depth > 0) {
      const ancestor = ANCESTORS[-- depth]
      ANCESTORS[depth] = UNDEFINED
      parent = matchTarget(ancestor)

      if (ancestor.length <= MAX_ANCESTOR_CACHE_LENGTH) {
        cache[ancestor] = parent
      } else if (parent.ignored) {
        cache[ancestor] = parent
        lastDeepDirLength = ancestor.length
      }

      if (parent.ignored) {
        clearAncestors(depth)
        break
      }

      segs ++
    }

    return cache[path] = parent.ignored
      ? parent
      : clean
        ? matchTarget(path)
        : this.test(path, MODE_IGNORE)
  }
}

const throwError = (message, Ctor) => {
  throw new Ctor(message)
}

const checkPath = (path, originalPath, doThrow) => {
  if (!isString(path)) {
    return doThrow(
      `path must be a string, but got \`${originalPath}\``,
      TypeError
    )
  }

  // We don't know if we should ignore EMPTY, so throw
  if (!path) {
    return doThrow(`path must not be empty`, TypeError)
  }

  // Check if it is a relative path
  if (checkPath.isNotRelative(path)) {
    const r = '`path.relative()`d'
    return doThrow(
      `path should be a ${r} string, but got "${originalPath}"`,
      RangeError
    )
  }

  return true
}

// > pathname should be a `path.relative()`d one
//
// The same thing `REGEX_TEST_INVALID_PATH` says, spelled out: a path is not
//   relative if it begins with a separator, or with `./` or `../`, or is
//   nothing but `.` or `..`. Every match is decided by the first three
//   characters, and this runs on every path handed to the library -- where it
//   was 55% of a cached lookup, more than the cache lookup itself.
const isNotRelative = path => {
  const first = path.charCodeAt(0)

  if (first === SLASH_CODE) {
    return true
  }

  if (first !== DOT_CODE) {
    return false
  }

  // '.'
  if (path.length === 1) {
    return true
  }

  const second = path.charCodeAt(1)

  // './'
  if (second === SLASH_CODE) {
    return true
  }

  if (second !== DOT_CODE) {
    return false
  }

  // '..' or '../'
  return path.length === 2 || path.charCodeAt(2) === SLASH_CODE
}

checkPath.isNotRelative = isNotRelative

// On windows, the following function will be replaced
/* istanbul ignore next */
checkPath.convert = p => p


const convertPath = target =>
  isString(target) && checkPath.convert(target)


class Ignore {
  constructor ({
    ignorecase = true,
    ignoreCase = ignorecase,
    allowRelativePaths = false
  } = {}) {
    define(this, KEY_IGNORE, true)

    this._rules = new RuleManager(ignoreCase)
    this._strictPathCheck = !allowRelativePaths
    this._initCache()
  }

  _initCache () {
    // A cache for the result of `.ignores()`
    this._ignoreCache = Object.create(null)

    // A cache for the result of `.test()`
    this._testCache = Object.create(null)

    // A cache for the directory result of `.checkIgnore()`
    this._checkCache = Object.create(null)

    // Length of the longest directory key ('.../') currently held in
    //   `_ignoreCache` or `_testCache`, so `_t` does not hash uncached
    //   `SlicedString` ancestors longer than anything stored there.
    this._maxDirLength = MAX_ANCESTOR_CACHE_LENGTH
  }

  add (pattern) {
    if (this._rules.add(pattern)) {
      // Some rules have just added to the ignore,
      //   making the behavior changed,
      //   so we need to re-initialize the result cache
      this._initCache()
    }

    return this
  }

  // legacy
  addPattern (pattern) {
    return this.add(pattern)
  }

  // @returns {TestResult}
  _test (originalPath, cache, path) {
    checkPath(
      path,
      originalPath,
      this._strictPathCheck
        ? throwError
        : RETURN_FALSE
    )

    return path
      ? this._t(path, cache)
      : {
        ignored: false,
        unignored: false
      }
  }

  checkIgnore (target) {
    // A Windows path is converted first, so that a directory given with a
    //   trailing separator, `\` or `/`, is told the same way
    const path = convertPath(target)

    // If the path does not end with a slash, `.ignores()` is much equivalent
    //   to `git check-ignore`
    if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) {
      return this._test(target, this._testCache, path)
    }

    const cached = this._checkCache[path]

    if (cached) {
      return cached
    }

    // Like `git check-ignore`: a directory excluded by itself or by an
    //   ancestor settles it, and only then is the literal 'abc/' matched
    //   against the rules (see `checkSourceOf`).
    const dir = this._t(path, this._testCache)

    if (dir.ignored) {
      return this._checkCache[path] = dir
    }

    const literal = this._rules.testLiteral(path)

    return this._checkCache[path] = literal.ignored || literal.unignored
      ? literal
      : dir
  }

  _t (
    // The path to be tested
    path,

    // The cache for the result of a certain checking
    cache
  ) {
    // Every cached result is an object, so one read both tells a hit and
    //   fetches it, where `in` and then a read hashed the path twice.
    const cached = cache[path]

    if (cached) {
      return cached
    }

    const maxDirLength = this._maxDirLength
    let parentPath = parentOf(path)
    let parent
    let depth = 0

    while (parentPath) {
      if (parentPath.length <= maxDirLength) {
        parent = cache[parentPath]

        if (parent) {
          break
        }
      }

      ANCESTORS[depth ++] = parentPath
      parentPath = parentDirOf(parentPath)
    }

    let result

    if (!(parent && parent.ignored) && depth >= DEEP_THRESHOLD) {
      result = this._rules.testDeep(path, depth, cache)
      this._maxDirLength = Math.max(this._maxDirLength, lastDeepDirLength)
    } else {
      while (depth > 0) {
        const ancestor = ANCESTORS[-- depth]
        ANCESTORS[depth] = UNDEFINED

        if (parent && parent.ignored) {
          if (ancestor.length > MAX_ANCESTOR_CACHE_LENGTH) {
            clearAncestors(depth)
            break
          }

          cache[ancestor] = parent
        } else {
          parent = this._rules.test(ancestor, MODE_IGNORE)

          if (ancestor.length <= MAX_ANCESTOR_CACHE_LENGTH) {
            cache[ancestor] = parent
          } else if (parent.ignored) {
            cache[ancestor] = parent
            this._maxDirLength = Math.max(this._maxDirLength, ancestor.length)
          }
        }
      }

      result = cache[path] = parent && parent.ignored
        // > It is not possible to re-include a file if a parent directory of
        // >   that file is excluded.
        ? parent
        : this._rules.test(path, MODE_IGNORE)
    }

    if (
      path.length > this._maxDirLength
      && path.charCodeAt(path.length - 1) === SLASH_CODE
    ) {
      this._maxDirLength = path.length
    }

    return result
  }

  ignores (path) {
    return this._test(path, this._ignoreCache, convertPath(path)).ignored
  }

  createFilter () {
    return path => !this.ignores(path)
  }

  filter (paths) {
    return makeArray(paths).filter(this.createFilter())
  }

  // @returns {TestResult}
  test (path) {
    return this._test(path, this._testCache, convertPath(path))
  }
}

const factory = options => new Ignore(options)

const isPathValid = path =>
  checkPath(convertPath(path), path, RETURN_FALSE)

/* istanbul ignore next */
const setupWindows = () => {
  /* eslint no-control-regex: "off" */
  const makePosix = str => /^\\\\\?\\/.test(str)
  || /["<>|\u0000-\u001F]+/u.test(str)
    ? str
    : str.replace(/\\/g, '/')

  checkPath.convert = makePosix

  // 'C:\\foo'     <- 'C:\\foo' has been converted to 'C:/'
  // 'd:\\foo'
  // 'C:foo'       <- drive-relative path
  // '\\\\?\\C:\\' <- extended-length or control-char path left with '\\'
  const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^(?:[a-z]:|\\|\.\\|\.\.\\)/i
  checkPath.isNotRelative = path =>
    REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path)
    || isNotRelative(path)
}


// Windows
// --------------------------------------------------------------
/* istanbul ignore next */
if (
  // Detect `process` so that it can run in browsers.
  typeof process !== 'undefined'
  && process.platform === 'win32'
) {
  setupWindows()
}

// COMMONJS_EXPORTS ////////////////////////////////////////////////////////////

module.exports = factory

// Although it is an anti-pattern,
//   it is still widely misused by a lot of libraries in github
// Ref: https://github.com/search?q=ignore.default%28%29&type=code
factory.default = factory

module.exports.isPathValid = isPathValid

// For testing purposes
define(module.exports, Symbol.for('setupWindows'), setupWindows)


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");
;// CONCATENATED MODULE: external "node:stream/consumers"
const consumers_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");
;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: external "node:fs/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");
;// CONCATENATED MODULE: ./build/js/common/filesystem.js







/** Creates a directory in `parentDirectory` that `await using` removes with its contents. */
const createDisposableDirectory = (parentDirectory = tmpdir()) => mkdtempDisposable(join(parentDirectory, 'rubricon-'));
/** Returns a path in Rubricon's cache directory, which follows the XDG convention. */
const getCachePath = (...segments) => join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'rubricon', ...segments);
/**
 * Creates the directory `path` unless it exists. It appears atomically, even if several processes populate it at once.
 *
 * @param populate Writes the contents into a staging directory, which is then renamed to `path`.
 * @returns `path`.
 */
async function populateCacheDirectory(path, populate) {
    if (existsSync(path))
        return path;
    await mkdir(dirname(path), { recursive: true });
    await using stagingDirectory = await createDisposableDirectory(dirname(path));
    await populate(stagingDirectory.path);
    await rename(stagingDirectory.path, path).catch((error) => {
        // Another process may have created the directory first.
        if (!existsSync(path))
            throw error;
    });
    return path;
}
/** Removes `directory`, even if untrusted code has made parts of it read-only or too deep for `fs.rm`. */
async function forceRemoveDirectory(directory) {
    try {
        await (0,promises_namespaceObject.rm)(directory, { recursive: true, force: true });
    }
    catch {
        await (0,external_node_util_namespaceObject.promisify)(external_node_child_process_namespaceObject.execFile)('/bin/sh', ['-c', 'chmod -R u+rwx "$0"; rm -rf "$0"', directory]);
    }
}
/**
 * Writes `text` to `path` and creates its parent directories. If the process is killed, the file has either its
 * complete old content or its complete new content.
 *
 * @param stagingDirectory The directory of the temporary file. It must be on the same file system as `path`.
 */
async function writeFileAtomic(path, text, stagingDirectory = dirname(path)) {
    const temporaryPath = join(stagingDirectory, `${randomUUID()}.partial`);
    await mkdir(dirname(path), { recursive: true });
    try {
        await writeFile(temporaryPath, text, { flush: true });
        await rename(temporaryPath, path);
    }
    finally {
        await rm(temporaryPath, { force: true });
    }
}

;// CONCATENATED MODULE: ./build/js/common/network.js
/** The messages of git, curl, apt, pip, npm, Maven, Gradle and container engines for a server or network failure. */
const NETWORK_FAILURE_PATTERNS = (/* unused pure expression or super */ null && ([
    /\bE(AI_AGAIN|NOTFOUND|TIMEDOUT|CONNRE(SET|FUSED)|(NET|HOST)UNREACH)\b|UnknownHostException/,
    /could not resolve (host|proxy|')|temporary failure (in name resolution|resolving)|no such host|name or service not known/i,
    /connection (refused|reset|timed out)|(failed|unable) to connect to|network is unreachable/i,
    /(read|connect|operation) timed out|i\/o timeout|TLS handshake timeout|early EOF|RPC failed; curl/i,
    /(returned error:|status( code)?:?|HTTP( error)?|\bcode E|too many) ?(429|50[0234])\b/i,
    /\b(429|50[0234]):? +(Too Many Requests|Internal Server Error|Bad Gateway|Service Unavailable|Gateway Time-?out)|toomanyrequests/i,
]));
/** Whether a failed command's `output` shows an outage. Never pass output that an agent can influence. */
const isNetworkFailure = (output) => NETWORK_FAILURE_PATTERNS.some((pattern) => pattern.test(output));
/** Pipes two connections into each other. When one closes, the other is closed once its pending writes are flushed. */
function pipeBidirectional(firstStream, secondStream) {
    pipeAndClose(firstStream, secondStream);
    pipeAndClose(secondStream, firstStream);
}
function pipeAndClose(source, destination) {
    function closeDestination() {
        if (destination.writableFinished)
            destination.destroy();
        else
            destination.once('finish', () => destination.destroy()).end();
    }
    // An error also emits `close`, so it needs no handling of its own.
    source.on('error', () => { }).on('close', closeDestination);
    if (source.destroyed)
        closeDestination();
    else
        source.pipe(destination);
}

;// CONCATENATED MODULE: ./build/js/common/errors.js
/** The configuration or another input is wrong. A retry cannot help, so the command stops with exit code 2. */
class errors_InputError extends Error {
}
/** A provider, registry, engine or machine failed. The operation is retried, and then its trial is unscored. */
class InfrastructureError extends (/* unused pure expression or super */ null && (Error)) {
}
/** An infrastructure error that a retry cannot resolve. */
class NonRetryableError extends (/* unused pure expression or super */ null && (InfrastructureError)) {
}
/** System error codes for exhausted resources and failed connections. */
const INFRASTRUCTURE_CODE_PATTERN = /^(E(NOSPC|DQUOT|MFILE|NFILE|NOMEM|AGAIN|IO|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|ADDRNOTAVAIL)|E(CONN|HOST|NET)[A-Z]+)$/;
/** System error codes for a path that the user may not access. */
const PERMISSION_CODE_PATTERN = /^E(ACCES|PERM|ROFS)$/;
/**
 * Classifies `error` by its class or by its system error code. If a disposer fails while an error propagates, the runtime
 * wraps both in a `SuppressedError`. The functions in this file then report the original error.
 */
function getErrorOwner(error) {
    if (error instanceof SuppressedError)
        return getErrorOwner(error.suppressed);
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    if (error instanceof errors_InputError || PERMISSION_CODE_PATTERN.test(code))
        return 'configuration';
    return error instanceof InfrastructureError || INFRASTRUCTURE_CODE_PATTERN.test(code) ? 'infrastructure' : 'internal';
}
const isInfrastructureError = (error) => getErrorOwner(error) === 'infrastructure';
function getErrorMessage(error) {
    if (error instanceof SuppressedError)
        return getErrorMessage(error.suppressed);
    return error instanceof Error ? error.message : String(error);
}
/** Returns the stack trace of `error`, followed by those of its causes. */
function formatStackTrace(error) {
    if (!(error instanceof Error))
        return String(error);
    if (error instanceof SuppressedError) {
        return `${formatStackTrace(error.suppressed)}\nDisposal also failed: ${formatStackTrace(error.error)}`;
    }
    const stackTrace = error.stack ?? error.message;
    return error.cause === undefined ? stackTrace : `${stackTrace}\nCaused by: ${formatStackTrace(error.cause)}`;
}
/** Returns the text that a front end prints for `error`: its message, or the stack trace of an internal error. */
function formatError(error) {
    if (getErrorOwner(error) !== 'internal')
        return getErrorMessage(error);
    return `Internal error in Rubricon. Please report it with this stack trace.\n${formatStackTrace(error)}`;
}
/** Applies `redactText` to the message and the stack trace of `error` and of its causes, and returns `error`. */
function redactError(error, redactText) {
    if (!(error instanceof Error))
        return error;
    const nestedErrors = error instanceof SuppressedError ? [error.suppressed, error.error] : [error.cause];
    for (const nestedError of nestedErrors)
        redactError(nestedError, redactText);
    // A DOMException's message has no setter.
    const properties = { message: { value: redactText(error.message) }, stack: { value: redactText(error.stack ?? '') } };
    return Object.defineProperties(error, properties);
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/accounts.js


/** Returns the fields of each line of /etc/passwd or /etc/group. An unreadable file has no records. */
function readRecords(path) {
    try {
        return (0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8')
            .split('\n')
            .map((line) => line.split(':'));
    }
    catch {
        return [];
    }
}
const readAccountFiles = () => ({ users: readRecords('/etc/passwd'), groups: readRecords('/etc/group') });
const initialAccountFiles = readAccountFiles();
const isValidId = (id) => Number.isInteger(id) && id >= 0 && id < 2 ** 31;
const findRecord = (records, nameOrId) => records.find(([name, , id]) => nameOrId === name || nameOrId === id);
function findAccount(user, { users, groups }) {
    const [name, group] = user.split(':');
    const [, , uid = name, gid = 0, , home = '/'] = findRecord(users, name) ?? [];
    const ids = { uid: Number(uid), gid: Number(group ? (findRecord(groups, group)?.[2] ?? group) : gid) };
    return isValidId(ids.uid) && isValidId(ids.gid) && !home.includes('\0') ? { ...ids, home } : undefined;
}
/**
 * Resolves a user as a container engine does. An account that a command has deleted or corrupted keeps its initial
 * value, so an agent cannot cause the error.
 *
 * @param user `USER` or `USER:GROUP`, each a name or a number.
 * @throws InputError if the image does not have the user.
 */
function resolveAccount(user) {
    const account = findAccount(user, readAccountFiles()) ?? findAccount(user, initialAccountFiles);
    if (!account)
        throw new errors_InputError(`The image has no user ${user}`);
    return account;
}
/**
 * Creates `workspace`, owned by `user`, if the image does not have it.
 *
 * @returns The user's home directory, and the workspace's path with its symbolic links resolved.
 * @throws InputError if the image lacks the user, or its files prevent creating the directory.
 */
function prepareWorkspace({ user, workspace }) {
    const { uid, gid, home } = resolveAccount(user);
    try {
        if ((0,external_node_fs_namespaceObject.mkdirSync)(workspace, { recursive: true }))
            (0,external_node_fs_namespaceObject.chownSync)(workspace, uid, gid);
    }
    catch (error) {
        if (!/^E(EXIST|NOTDIR|LOOP|NOENT|ROFS)$/.test(String(error.code)))
            throw error;
        throw new errors_InputError(`The workspace ${workspace} cannot be created in the image: ${getErrorMessage(error)}`);
    }
    return { home, workspace: (0,external_node_fs_namespaceObject.realpathSync)(workspace) };
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/call-failure.js


const MIN_FREE_BYTES = 64 << 20;
/** Whether the disk that holds the sandbox is full, as opposed to a small file system inside it such as /dev/shm. */
function isDiskFull(directory) {
    const { bavail, bsize, files, ffree } = (0,external_node_fs_namespaceObject.statfsSync)(directory);
    return bavail * bsize < MIN_FREE_BYTES || (files > 0 && ffree === 0);
}
/** Classifies the exception of a call's handler. `rootDirectory` is on the disk that holds the sandbox. */
function classifyCallFailure(error, rootDirectory) {
    const message = getErrorMessage(error);
    if (error instanceof errors_InputError)
        return { source: 'configuration', message };
    if (!(error instanceof Error && 'errno' in error && 'code' in error))
        return { source: 'supervisor', message: formatStackTrace(error) };
    const { code } = error;
    const isMachineFailure = code === 'EIO' || code === 'EDQUOT' || (code === 'ENOSPC' && isDiskFull(rootDirectory));
    return { source: isMachineFailure ? 'machine' : 'sandbox-state', message };
}

;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");
;// CONCATENATED MODULE: external "node:timers/promises"
const external_node_timers_promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/output-buffer.js
/** The approximate size of the head, and the maximum size of the tail. */
const MAX_PART_BYTES = 4 << 20;
/** Keeps the head and the tail of a command's output in bounded memory. */
class OutputBuffer {
    #headChunks = [];
    #tailChunks = [];
    #totalBytes = 0;
    #tailBytes = 0;
    #isTruncated = false;
    append(chunk) {
        if (this.#totalBytes < MAX_PART_BYTES) {
            this.#headChunks.push(chunk);
        }
        else {
            this.#tailChunks.push(chunk);
            this.#tailBytes += chunk.length;
        }
        this.#totalBytes += chunk.length;
        while (this.#tailBytes > MAX_PART_BYTES) {
            this.#tailBytes -= this.#tailChunks.shift()?.length ?? 0;
            this.#isTruncated = true;
        }
    }
    /** Returns the output, with a notice in place of its middle if it is truncated. */
    toString() {
        if (!this.#isTruncated)
            return Buffer.concat([...this.#headChunks, ...this.#tailChunks]).toString();
        // Only whole lines are kept, because redaction would not recognize part of a secret.
        const [head, tail] = [Buffer.concat(this.#headChunks).toString(), Buffer.concat(this.#tailChunks).toString()];
        const notice = `[rubricon: ${this.#totalBytes} bytes were printed; the middle is left out]`;
        return head.slice(0, head.lastIndexOf('\n') + 1) + notice + tail.replace(/^[^\n]*/, '');
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/process-tags.js
// A process can change its parent, its process group and its environment, but it keeps its resource limits. Each command
// therefore gets a CPU-time limit of several decades, whose exact value is a tag that identifies the command and that
// all its descendants inherit. Linux shows the limit in /proc.


/** The number of tags that each supervisor has. */
const MAX_COMMAND_COUNT = 1000;
/** Processes can fork while they are being killed, so the search is repeated. */
const MAX_KILL_ROUNDS = 500;
const computeProcessTag = (supervisorPid, commandId) => 1e9 + supervisorPid * MAX_COMMAND_COUNT + commandId;
/** Sends SIGKILL to `pid`, which follows the conventions of kill(2). */
function killProcess(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // The process has already exited.
    }
}
/**
 * Kills tagged processes until none remains. It has no effect on systems other than Linux.
 *
 * @param commandId The command whose processes are killed. Defaults to all commands of the supervisor.
 */
async function killTaggedProcesses(supervisorPid, commandId) {
    if (process.platform !== 'linux')
        return;
    const minTag = computeProcessTag(supervisorPid, commandId ?? 0);
    const maxTag = computeProcessTag(supervisorPid, commandId ?? MAX_COMMAND_COUNT - 1);
    for (let round = 0; round < MAX_KILL_ROUNDS; round++) {
        const pids = (0,external_node_fs_namespaceObject.readdirSync)('/proc').filter((name) => /^\d+$/.test(name) && isAliveWithTag(name, minTag, maxTag));
        if (pids.length === 0)
            return;
        for (const pid of pids)
            killProcess(Number(pid));
        await (0,external_node_timers_promises_namespaceObject.setTimeout)(2);
    }
}
function isAliveWithTag(pid, minTag, maxTag) {
    try {
        const tag = Number(/^Max cpu time\s+(\d+)/m.exec((0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/limits`, 'utf8'))?.[1]);
        return tag >= minTag && tag <= maxTag && !/^State:\s+Z/m.test((0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/status`, 'utf8'));
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/command-runner.js






/**
 * Sets the process tag ($1) and the file size limit ($3), and runs the script ($2). It also raises the OOM score, so
 * that the kernel kills the command and not the supervisor when memory runs out.
 */
const LAUNCHER_SCRIPT = '{ ulimit -S -t "$1"; ulimit -f "$3"; echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; exec /bin/sh -c "$2" 2>&1';
/** The unit of `ulimit -f`. */
const BLOCK_BYTES = 512;
/** Starts the commands of one sandbox, and keeps their output and exit status by id. */
class CommandRunner {
    /** The ids of the users as whom any command has run. */
    userIds = new Set();
    #storageLimitBytes;
    #commands = [];
    /** @param storageLimitBytes The limit on what a container writes. Undefined on the host, which has no limit. */
    constructor(storageLimitBytes) {
        this.#storageLimitBytes = storageLimitBytes;
    }
    /** Starts a command and returns its id. */
    async spawn({ script, cwd, env, stdin, keepStdinOpen, user, detach }) {
        const commandId = this.#commands.length;
        if (commandId >= MAX_COMMAND_COUNT)
            throw new Error(`A sandbox runs at most ${MAX_COMMAND_COUNT} commands`);
        const account = user === undefined ? undefined : resolveAccount(user);
        if (account)
            this.userIds.add(account.uid);
        // The shell changes the directory, so that a deleted workspace makes the command fail and not this call.
        const workspaceScript = `cd "$RUBRICON_CWD" || exit\n${script}`;
        const maxFileBlocks = this.#storageLimitBytes ? Math.ceil(this.#storageLimitBytes / BLOCK_BYTES) : 'unlimited';
        const tag = computeProcessTag(process.pid, commandId);
        const child = (0,external_node_child_process_namespaceObject.spawn)('/bin/sh', ['-c', LAUNCHER_SCRIPT, 'sh', `${tag}`, workspaceScript, `${maxFileBlocks}`], {
            env: { ...process.env, HOME: account?.home, ...env, RUBRICON_CWD: cwd },
            uid: account?.uid,
            gid: account?.gid,
            detached: true,
            stdio: ['pipe', 'pipe', 'ignore'],
        });
        const output = new OutputBuffer();
        let isReaped = false;
        const killProcessTree = async () => {
            if (isReaped && !detach)
                return;
            if (child.pid && !isReaped)
                killProcess(-child.pid);
            await killTaggedProcesses(process.pid, commandId);
        };
        const outputClosed = new Promise((resolve) => child.once('close', resolve));
        const exit = new Promise((resolve) => {
            child.once('error', (error) => {
                output.append(Buffer.from(`${error.message}\n`));
                resolve({ code: 126, signal: null });
            });
            child.once('exit', async (code, signal) => {
                if (!detach)
                    await killProcessTree();
                isReaped = true;
                // A surviving process can keep the output pipe open indefinitely.
                await Promise.race([outputClosed, (0,external_node_timers_promises_namespaceObject.setTimeout)(detach ? 100 : 1000)]);
                resolve({ code, signal });
            });
        });
        this.#commands.push({ output, exit, kill: killProcessTree, writeStdin: (text) => void child.stdin?.write(text) });
        child.stdout?.on('data', (chunk) => output.append(chunk));
        child.stdin?.on('error', () => { });
        if (!keepStdinOpen)
            child.stdin?.end(stdin);
        await (0,external_node_events_namespaceObject.once)(child, 'spawn').catch(() => { });
        return commandId;
    }
    getCommand(commandId) {
        const command = this.#commands[commandId];
        if (!command)
            throw new Error(`No command has the id ${commandId}`);
        return command;
    }
    /** Kills the processes of every command, and appends `reason`, if there is one, to each command's output. */
    async killAll(reason) {
        // Inside a container, the pid -1 addresses every process except process 1 and the supervisor.
        if (this.#storageLimitBytes && process.ppid === 1)
            killProcess(-1);
        await Promise.all(this.#commands.map((command) => command.kill()));
        if (reason)
            for (const { output } of this.#commands)
                output.append(Buffer.from(`\n[rubricon: ${reason}]\n`));
    }
    /** Kills and forgets every command, so that ids start from 0 again. */
    async reset() {
        await this.killAll();
        this.#commands = [];
    }
}

;// CONCATENATED MODULE: ./build/js/common/collections.js
/** Returns an object that maps each of `keys` to the result of `computeValue` for that key. */
const createRecord = (keys, computeValue) => Object.fromEntries(keys.map((key) => [key, computeValue(key)]));
/**
 * Wraps `compute` with a cache of its results. A result of `undefined` or `null` is not cached.
 *
 * @param getCacheKey Maps an argument to its cache key. By default, arguments are compared by identity.
 */
function memoizeByKey(compute, getCacheKey = (argument) => argument) {
    const cache = new Map();
    return (argument) => {
        const cacheKey = getCacheKey(argument);
        const value = cache.get(cacheKey) ?? compute(argument);
        cache.set(cacheKey, value);
        return value;
    };
}

;// CONCATENATED MODULE: ./build/js/common/digest.js


const computeSha256 = (data) => (0,external_node_crypto_namespaceObject.createHash)('sha256').update(data).digest('hex');
/**
 * Creates a digester, which computes the hexadecimal SHA-256 digest of plain data, which may contain buffers and maps. The
 * order of keys does not matter. Digests are cached by identity, so a value must not be mutated once it is hashed.
 */
function createDigester() {
    const computeValueDigest = memoizeByKey((value) => {
        if (Buffer.isBuffer(value))
            return computeSha256(value);
        if (value === null || typeof value !== 'object')
            return computeSha256(JSON.stringify(value ?? null));
        const entries = value instanceof Map ? [...value] : Object.entries(value);
        const records = entries
            .filter(([, child]) => child !== undefined)
            .map(([key, child]) => `${key}\0${computeValueDigest(child)}`);
        return computeSha256(records.sort().join('\0'));
    });
    return computeValueDigest;
}
/** Computes the digest of `value` without a shared cache. See `createDigester`. */
const computeDigest = (value) => createDigester()(value);
/**
 * Creates a serializer, which converts an object to the data that its stored digest hashes. `rules` must list every property
 * of `Source`, so a new property does not compile until it has a rule. Never change a key: it would change users' digests.
 * An undefined property is not hashed, so a new optional property changes only the digests of the objects that set it.
 *
 * Results are cached by identity, so that a digester hashes a shared object once.
 */
function createSerializer(rules) {
    const cache = new WeakMap();
    const properties = Object.keys(rules);
    return (source) => {
        const cachedValue = cache.get(source);
        if (cachedValue)
            return cachedValue;
        const serialized = {};
        for (const property of properties) {
            const [rule, value] = [rules[property], source[property]];
            if (rule === null || value === undefined)
                continue;
            if (typeof rule === 'string')
                serialized[rule] = value;
            else
                serialized[rule[0]] = rule[1](value);
        }
        cache.set(source, serialized);
        return serialized;
    };
}

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");
// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __nccwpck_require__(298);
;// CONCATENATED MODULE: ./build/js/common/tree/file-tree.js

const MAX_TREE_BYTES = (/* unused pure expression or super */ null && (256 << 20));
/**
 * Checks the total size in bytes of `files` before they are read into a tree.
 *
 * @param description The subject of the error message, such as a path.
 * @throws {InputError} If the size exceeds `MAX_TREE_BYTES`.
 */
function assertTreeSize(description, files) {
    if (files.reduce((byteCount, { size }) => byteCount + size, 0) <= MAX_TREE_BYTES)
        return;
    throw new InputError(`${description} is larger than the limit of ${MAX_TREE_BYTES >> 20} MiB`);
}
const createFileEntry = (content) => ({
    kind: 'file',
    content: Buffer.from(content),
});
/** Whether `path` is `directory` or lies below it. Both must be normalized. */
const isPathWithin = (path, directory) => path === directory || path.startsWith(`${directory}/`);
/** Returns the ancestors of the relative `path`, outermost first: `a` and `a/b` for `a/b/c`. */
function listParentPaths(path) {
    const segments = path.split('/');
    return segments.slice(1).map((_, index) => segments.slice(0, index + 1).join('/'));
}
function filterTree(tree, predicate) {
    return new Map([...tree].filter(([path, entry]) => predicate(path, entry)));
}
/** Returns `tree` without `paths` and the files below them. */
function removePaths(tree, paths) {
    return filterTree(tree, (path) => !paths.some((removedPath) => isPathWithin(path, removedPath)));
}
/** Returns `tree` with all of its files moved below `directory`. */
function prefixPaths(directory, tree) {
    return new Map([...tree].map(([path, entry]) => [`${directory}/${path}`, entry]));
}
/** Returns the files of both trees. If a path is a file in one and a file or directory in the other, `upperTree` wins. */
function overlayTree(lowerTree, upperTree) {
    const upperDirectories = new Set([...upperTree.keys()].flatMap(listParentPaths));
    const remainingFiles = filterTree(lowerTree, (path) => !upperDirectories.has(path) && !listParentPaths(path).some((parentPath) => upperTree.has(parentPath)));
    return new Map([...remainingFiles, ...upperTree]);
}
/** Returns the paths that exist in only one of the trees, or that differ in kind or content. */
function listChangedPaths(baseTree, patchedTree) {
    return [...new Set([...baseTree.keys(), ...patchedTree.keys()])].filter((path) => {
        const [oldEntry, newEntry] = [baseTree.get(path), patchedTree.get(path)];
        if (oldEntry === newEntry)
            return false;
        return !oldEntry || !newEntry || oldEntry.kind !== newEntry.kind || !oldEntry.content.equals(newEntry.content);
    });
}
/** Returns the files to write and the paths to remove in order to turn `baseTree` into `patchedTree`. */
function computeTreeChanges(baseTree, patchedTree) {
    const changedPaths = new Set(listChangedPaths(baseTree, patchedTree));
    return [filterTree(patchedTree, (path) => changedPaths.has(path)), [...changedPaths.difference(patchedTree)]];
}

;// CONCATENATED MODULE: ./build/js/common/tree/path-encoding.js
// A file name can be any bytes, but a tree's key is a string. In a name that is not UTF-8, each byte from 0x80 to 0xFF is
// stored as the unpaired surrogate U+DC80 to U+DCFF, which no valid name contains.

const SURROGATE_OFFSET = 0xdc00;
const ESCAPED_BYTE_PATTERN = /([\uDC80-\uDCFF])/u;
/** Converts the `bytes` of a path to a key of a `FileTree`. */
function decodePath(bytes) {
    if ((0,external_node_buffer_namespaceObject.isUtf8)(bytes))
        return bytes.toString();
    // Each name is decoded on its own, so that a directory has the same key in all paths below it.
    const names = bytes.toString('latin1').split('/');
    if (names.length > 1)
        return names.map((name) => decodePath(Buffer.from(name, 'latin1'))).join('/');
    return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : SURROGATE_OFFSET + byte)).join('');
}
/** The inverse of `decodePath`. */
function encodePath(path) {
    if (!ESCAPED_BYTE_PATTERN.test(path))
        return Buffer.from(path);
    const parts = path.split(ESCAPED_BYTE_PATTERN);
    return Buffer.concat(parts.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - SURROGATE_OFFSET) : Buffer.from(part))));
}
/** Splits the output of a git command with `-z` into its records, each of which may end in a path. */
function splitGitRecords(output) {
    const records = output.toString('latin1').split('\0').slice(0, -1);
    return records.map((record) => decodePath(Buffer.from(record, 'latin1')));
}

;// CONCATENATED MODULE: ./build/js/common/tree/disk.js







class UnsupportedPathError extends Error {
}
const MAX_DIRECTORY_DEPTH = 100;
/** Low enough that the path stays within the system's limit when it is written below another directory. */
const MAX_PATH_BYTES = 900;
const MAX_GITIGNORE_BYTES = 1 << 20;
const joinEncodedPath = (...segments) => encodePath((0,external_node_path_namespaceObject.join)(...segments));
/**
 * Yields the files and symbolic links below `root`. It follows no link and never enters a `.git` directory.
 *
 * @throws {InputError} For an unsupported path, unless `options.onOmitted` is set.
 */
function* walkDirectory(root, options = {}) {
    const skippedPaths = new Set(options.skip);
    const trackedPaths = new Set(options.tracked?.flatMap((path) => [path, ...listParentPaths(path)]));
    function* visitDirectory(pathPrefix, parentRules, isIgnored) {
        const rules = options.gitignore ? [...parentRules, ...readIgnoreRules(root, pathPrefix)] : parentRules;
        for (const name of external_node_fs_namespaceObject.readdirSync(joinEncodedPath(root, pathPrefix), 'buffer').sort(Buffer.compare)) {
            const path = pathPrefix + decodePath(name);
            if (name.toString().toLowerCase() === '.git' || skippedPaths.has(path))
                continue;
            try {
                if (!(0,external_node_buffer_namespaceObject.isUtf8)(name) && !trackedPaths.has(path))
                    throw new UnsupportedPathError('its name is not UTF-8');
                if (Buffer.byteLength(path) > MAX_PATH_BYTES) {
                    throw new UnsupportedPathError(`its path is longer than ${MAX_PATH_BYTES} bytes`);
                }
                const fullPath = joinEncodedPath(root, path);
                const stats = external_node_fs_namespaceObject.lstatSync(fullPath);
                const isPathIgnored = isIgnored || matchesIgnoreRules(rules, stats.isDirectory() ? `${path}/` : path);
                if (isPathIgnored && !trackedPaths.has(path))
                    continue;
                if (stats.isDirectory()) {
                    if (listParentPaths(path).length >= MAX_DIRECTORY_DEPTH) {
                        throw new UnsupportedPathError(`it is more than ${MAX_DIRECTORY_DEPTH} directories deep`);
                    }
                    yield* visitDirectory(`${path}/`, rules, isPathIgnored);
                }
                else if (stats.isSymbolicLink() && path.toLowerCase().split('/').includes('.gitmodules')) {
                    throw new UnsupportedPathError('git rejects a symbolic link with this name');
                }
                else if (stats.isFile() || stats.isSymbolicLink()) {
                    if (stats.isFile())
                        external_node_fs_namespaceObject.accessSync(fullPath, external_node_fs_namespaceObject.constants.R_OK);
                    yield { path, size: stats.size, read: () => readFileEntry(fullPath, stats) };
                }
            }
            catch (error) {
                if (!options.onOmitted) {
                    throw error instanceof UnsupportedPathError ? new errors_InputError(`${(0,external_node_path_namespaceObject.join)(root, path)}: ${error.message}`) : error;
                }
                options.onOmitted(path, error.code ?? error.message);
            }
        }
    }
    yield* visitDirectory('', [], false);
}
/** Parses the text of a `.gitignore` file, which is case-sensitive as on Linux. */
const parseGitignore = (text) => ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
function readIgnoreRules(root, pathPrefix) {
    const path = joinEncodedPath(root, pathPrefix, '.gitignore');
    try {
        const stats = external_node_fs_namespaceObject.lstatSync(path, { throwIfNoEntry: false });
        if (!stats?.isFile() || stats.size > MAX_GITIGNORE_BYTES)
            return [];
        return [{ pathPrefix, patterns: parseGitignore(readFileEntry(path, stats).content.toString()) }];
    }
    catch {
        // The agent can make the file unreadable.
        return [];
    }
}
/** The innermost `.gitignore` with a matching pattern decides. */
function matchesIgnoreRules(rules, path) {
    const results = rules.map(({ pathPrefix, patterns }) => patterns.test(path.slice(pathPrefix.length)));
    return results.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
/** Reads the file or symbolic link at `path`, which `stats` describes. */
function readFileEntry(path, stats) {
    if (stats.isSymbolicLink())
        return { kind: 'link', content: external_node_fs_namespaceObject.readlinkSync(path, 'buffer') };
    // A running program may have replaced the file with a link or a pipe since `stats` was read.
    const descriptor = external_node_fs_namespaceObject.openSync(path, external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NOFOLLOW | external_node_fs_namespaceObject.constants.O_NONBLOCK);
    try {
        return { kind: stats.mode & 0o100 ? 'executable' : 'file', content: external_node_fs_namespaceObject.readFileSync(descriptor) };
    }
    finally {
        external_node_fs_namespaceObject.closeSync(descriptor);
    }
}
/** Reads all files that `walkDirectory` yields. */
function readTree(root, options) {
    return new Map(walkDirectory(root, options).map((file) => [file.path, file.read()]));
}
/** Writes `tree` into `root`. It replaces any conflicting file, directory or link, and never writes through a link. */
function writeTree(root, tree, { owner, remove: removedPaths = [] } = {}) {
    const setOwner = (path) => owner && external_node_fs_namespaceObject.lchownSync(path, owner.uid, owner.gid);
    const removeRecursively = (path) => external_node_fs_namespaceObject.rmSync(path, { recursive: true, force: true });
    const directories = new Set(['', ...[...removedPaths, ...tree.keys()].flatMap(listParentPaths)]);
    for (const directory of directories) {
        const fullPath = joinEncodedPath(root, directory);
        if (!removedPaths.includes(directory) && external_node_fs_namespaceObject.lstatSync(fullPath, { throwIfNoEntry: false })?.isDirectory())
            continue;
        removeRecursively(fullPath);
        external_node_fs_namespaceObject.mkdirSync(fullPath, { recursive: true });
        setOwner(fullPath);
    }
    for (const path of removedPaths)
        if (!directories.has(path))
            removeRecursively(joinEncodedPath(root, path));
    for (const [path, { kind, content }] of tree) {
        const fullPath = joinEncodedPath(root, path);
        if (external_node_fs_namespaceObject.lstatSync(fullPath, { throwIfNoEntry: false }))
            removeRecursively(fullPath);
        if (kind === 'link')
            external_node_fs_namespaceObject.symlinkSync(content, fullPath);
        else
            external_node_fs_namespaceObject.writeFileSync(fullPath, content, { mode: kind === 'executable' ? 0o755 : 0o644 });
        setOwner(fullPath);
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/protocol.js
const LOOPBACK_HOST = '127.0.0.1';
/** The limit on open connections to one of the supervisor's listeners. */
const MAX_CONNECTIONS = 512;
const encodeTree = (tree) => Array.from(tree, ([path, { kind, content }]) => [path, kind, content.toString('base64')]);
const decodeTree = (files) => new Map(files.map(([path, kind, base64]) => [path, { kind, content: Buffer.from(base64, 'base64') }]));

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/files.js
// The supervisor's calls that read and write the sandbox's files. `Sandbox` documents their contracts.






const MAX_SKIPPED_ENTRIES = 20;
/** The limit on the total length of `DirectoryChanges.pathsOverLimit`. */
const MAX_PATH_LIST_BYTES = 32 << 20;
const pinnedDescriptors = new Map();
const resolveOwner = (owner) => (owner === undefined ? undefined : resolveAccount(owner));
function writeFiles({ directory, files, owner, removePaths }) {
    writeTree(directory, decodeTree(files), { owner: resolveOwner(owner), remove: removePaths });
}
function replaceDirectory({ directory, files, owner }) {
    const account = resolveOwner(owner);
    (0,external_node_fs_namespaceObject.rmSync)(encodePath(directory), { recursive: true, force: true });
    writeTree(directory, decodeTree(files), { owner: account });
}
function pinFile(path) {
    pinnedDescriptors.set(path, (0,external_node_fs_namespaceObject.openSync)(path, 'r'));
}
function unpinFiles() {
    for (const descriptor of pinnedDescriptors.values())
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    pinnedDescriptors.clear();
}
function readFileAsBase64(path, maxBytes) {
    try {
        const descriptor = pinnedDescriptors.get(path);
        const stats = descriptor === undefined ? (0,external_node_fs_namespaceObject.lstatSync)(path) : (0,external_node_fs_namespaceObject.fstatSync)(descriptor);
        return stats.isFile() && stats.size <= maxBytes ? (0,external_node_fs_namespaceObject.readFileSync)(descriptor ?? path, 'base64') : null;
    }
    catch {
        return null;
    }
}
function readChanges(request) {
    const { directory, maxBytes, maxFiles } = request;
    const unvisitedDigests = new Map(request.baseDigests);
    const changedFiles = new Map();
    let changedBytes = 0;
    const skippedEntries = [];
    const pathsOverLimit = [];
    let pathListBytes = 0;
    const stats = (0,external_node_fs_namespaceObject.lstatSync)(directory, { throwIfNoEntry: false });
    const isReadable = stats?.isDirectory() && (stats.mode & 0o500) === 0o500;
    const files = walkDirectory(directory, {
        skip: request.skippedPaths,
        gitignore: request.appliesGitignore,
        tracked: request.trackedPaths,
        onOmitted(path, reason) {
            if (skippedEntries.length < MAX_SKIPPED_ENTRIES)
                skippedEntries.push(`${path}: ${reason}`);
        },
    });
    for (const file of isReadable ? files : []) {
        const baseDigest = unvisitedDigests.get(file.path);
        unvisitedDigests.delete(file.path);
        // An unchanged file of the base tree may exceed `maxBytes`, and must be read to find that it is unchanged.
        const maxReadBytes = baseDigest ? 10 * maxBytes : maxBytes - changedBytes;
        let entry;
        try {
            entry = file.size <= maxReadBytes ? file.read() : undefined;
        }
        catch {
            // A process that is still running has removed the file.
            continue;
        }
        if (entry && baseDigest === computeDigest(entry))
            continue;
        if (!entry || changedBytes + file.size > maxBytes || changedFiles.size >= maxFiles) {
            pathListBytes += Buffer.byteLength(file.path);
            if (pathListBytes <= MAX_PATH_LIST_BYTES)
                pathsOverLimit.push(file.path);
            continue;
        }
        changedBytes += file.size;
        changedFiles.set(file.path, entry);
    }
    return {
        changedFiles: encodeTree(changedFiles),
        deletedPaths: [...unvisitedDigests.keys()],
        skippedEntries,
        isOverLimit: pathsOverLimit.length > 0,
        pathsOverLimit,
    };
}

;// CONCATENATED MODULE: external "node:stream"
const external_node_stream_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");
;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/multiplexer.js
// Carries the calls and connections of a sandbox over one pair of streams. Unlike an HTTP/2 session, which by default ends
// after about 1,000 stream resets, it has no such limit, because the code in a sandbox decides how many are reset.

/** A frame is its type (1 byte), its stream's id (4 bytes), its payload's length (4 bytes) and its payload. */
const FRAME_TYPES = { open: 0, data: 1, end: 2, reset: 3, acknowledge: 4 };
const HEADER_BYTES = 9;
const MAX_PAYLOAD_BYTES = 64 << 10;
/** A stream's writer waits while this many of its bytes are unacknowledged, so a stalled stream blocks no other. */
const WINDOW_BYTES = 256 << 10;
const EMPTY_BUFFER = Buffer.alloc(0);
/** Behaves as a TCP socket with `allowHalfOpen`. After the peer's reset, the data that has arrived is still readable. */
class MultiplexedStream extends external_node_stream_namespaceObject.Duplex {
    #sendFrame;
    #onDestroy;
    #unacknowledgedSentBytes = 0;
    #unacknowledgedReceivedBytes = 0;
    #resumeWriting;
    #hasReceivedEnd = false;
    #hasReceivedReset = false;
    constructor(sendFrame, onDestroy) {
        super();
        this.#sendFrame = sendFrame;
        this.#onDestroy = onDestroy;
        this.on('error', () => { });
    }
    _write(chunk, _encoding, callback) {
        let offset = 0;
        this.#resumeWriting = () => {
            while (offset < chunk.length && !this.#hasReceivedReset) {
                if (this.#unacknowledgedSentBytes >= WINDOW_BYTES)
                    return;
                const payload = chunk.subarray(offset, offset + MAX_PAYLOAD_BYTES);
                offset += payload.length;
                this.#unacknowledgedSentBytes += payload.length;
                this.#sendFrame(FRAME_TYPES.data, payload);
            }
            this.#resumeWriting = undefined;
            callback();
        };
        this.#resumeWriting();
    }
    _final(callback) {
        this.#sendFrame(FRAME_TYPES.end);
        callback();
    }
    _read() {
        if (this.#unacknowledgedReceivedBytes < WINDOW_BYTES / 4)
            return;
        const payload = Buffer.alloc(4);
        payload.writeUInt32BE(this.#unacknowledgedReceivedBytes);
        this.#unacknowledgedReceivedBytes = 0;
        this.#sendFrame(FRAME_TYPES.acknowledge, payload);
    }
    _destroy(error, callback) {
        if (!this.#hasReceivedReset && !(this.#hasReceivedEnd && this.writableFinished))
            this.#sendFrame(FRAME_TYPES.reset);
        this.#onDestroy();
        callback(error);
    }
    receiveFrame(type, payload) {
        if (type === FRAME_TYPES.data) {
            this.#unacknowledgedReceivedBytes += payload.length;
            this.push(payload);
        }
        else if (type === FRAME_TYPES.acknowledge) {
            this.#unacknowledgedSentBytes -= payload.readUInt32BE();
            this.#resumeWriting?.();
        }
        else {
            this.#hasReceivedEnd = true;
            this.push(null);
            if (type === FRAME_TYPES.reset)
                this.#receiveReset();
            // This emits `end` if the stream is empty and has no reader.
            this.read(0);
        }
    }
    #receiveReset() {
        this.#hasReceivedReset = true;
        this.#resumeWriting?.();
        if (this.readableEnded)
            this.destroy();
        else
            this.once('end', () => this.destroy());
    }
}
/** Carries any number of duplex streams, each with its own flow control, over `input` and `output`. */
class Multiplexer {
    #output;
    #options;
    #streams = new Map();
    #nextStreamId;
    #pendingInput = EMPTY_BUFFER;
    #isCorrupt = false;
    constructor(input, output, options) {
        this.#output = output;
        this.#options = options;
        this.#nextStreamId = options.firstStreamId;
        // The owner of the two streams detects their failure by the exit of the peer's process.
        for (const stream of [input, output])
            stream.on('error', () => { });
        input.on('data', (chunk) => this.#parseFrames(chunk));
    }
    /** Opens a stream, which the peer receives in `onStream` together with `path`. */
    openStream(path) {
        const id = this.#nextStreamId;
        this.#nextStreamId += 2;
        this.#sendFrame(FRAME_TYPES.open, id, Buffer.from(path));
        return this.#createStream(id);
    }
    destroyStreams(error) {
        for (const stream of this.#streams.values())
            stream.destroy(error);
    }
    #createStream(id) {
        const stream = new MultiplexedStream((type, payload) => this.#sendFrame(type, id, payload), () => this.#streams.delete(id));
        this.#streams.set(id, stream);
        return stream;
    }
    #sendFrame(type, id, payload = EMPTY_BUFFER) {
        const output = this.#output;
        if (!output.writable)
            return;
        // The frames of one tick share a system call.
        if (!output.writableCorked) {
            output.cork();
            process.nextTick(() => output.uncork());
        }
        const frame = Buffer.allocUnsafe(HEADER_BYTES + payload.length);
        frame.writeUInt8(type, 0);
        frame.writeUInt32BE(id, 1);
        frame.writeUInt32BE(payload.length, 5);
        payload.copy(frame, HEADER_BYTES);
        output.write(frame);
    }
    #parseFrames(chunk) {
        if (this.#isCorrupt)
            return;
        let input = this.#pendingInput.length > 0 ? Buffer.concat([this.#pendingInput, chunk]) : chunk;
        while (input.length >= HEADER_BYTES) {
            const [type, id, length] = [input.readUInt8(0), input.readUInt32BE(1), input.readUInt32BE(5)];
            if (type > FRAME_TYPES.acknowledge ||
                length > MAX_PAYLOAD_BYTES ||
                (type === FRAME_TYPES.acknowledge && length !== 4)) {
                this.#isCorrupt = true;
                this.#options.onProtocolError(new Error(`Invalid frame: ${JSON.stringify(input.toString('utf8', 0, 100))}`));
                return;
            }
            if (input.length < HEADER_BYTES + length)
                break;
            const payload = input.subarray(HEADER_BYTES, HEADER_BYTES + length);
            input = input.subarray(HEADER_BYTES + length);
            if (type === FRAME_TYPES.open)
                this.#options.onStream(this.#createStream(id), payload.toString());
            else
                this.#streams.get(id)?.receiveFrame(type, payload);
        }
        this.#pendingInput = input;
    }
}

;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");
;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/ports.js
// The supervisor's operations on the sandbox's loopback ports.



const listeningServers = [];
/** Returns whether `server` could listen on `endpoint`. */
function tryListen(server, { host, port }) {
    return (0,external_node_events_namespaceObject.once)(server.listen(port, host), 'listening').then(() => true, () => false);
}
async function isPortFree(port) {
    const server = (0,external_node_net_namespaceObject.createServer)();
    return (await tryListen(server, { host: LOOPBACK_HOST, port })) && Boolean(await (0,external_node_events_namespaceObject.once)(server.close(), 'close'));
}
/** Passes each connection to `endpoint` to `onConnection`, until `closeListeners`. Returns false if it is in use. */
async function listenOnPort(endpoint, onConnection) {
    const server = (0,external_node_net_namespaceObject.createServer)({ allowHalfOpen: true, noDelay: true }, onConnection);
    server.maxConnections = MAX_CONNECTIONS;
    if (!(await tryListen(server, endpoint)))
        return false;
    // A failed `accept` loses only that connection.
    listeningServers.push(server.on('error', () => { }));
    return true;
}
function closeListeners() {
    for (const server of listeningServers.splice(0))
        server.close();
}
async function connectToPort({ host, port }) {
    const socket = (0,external_node_net_namespaceObject.connect)({ host, port, allowHalfOpen: true, noDelay: true });
    await (0,external_node_events_namespaceObject.once)(socket, 'connect');
    return socket;
}
function isListening(port) {
    return connectToPort({ host: LOOPBACK_HOST, port }).then((socket) => Boolean(socket.destroy()), () => false);
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/programs/filesystem.js
// Reads of a file system that an agent controls: any path may be missing, a FIFO, a symbolic link loop, or huge.

const MAX_TEXT_BYTES = 32 << 20;
/** Returns undefined if `operation` fails in a system call, or is given an invalid path. */
function trySyscall(operation) {
    try {
        return operation();
    }
    catch (error) {
        const { syscall, code } = error;
        if (syscall || code === 'ERR_INVALID_ARG_VALUE')
            return undefined;
        throw error;
    }
}
const tryStat = (path) => trySyscall(() => (0,external_node_fs_namespaceObject.statSync)(path, { throwIfNoEntry: false }));
const tryLstat = (path) => trySyscall(() => (0,external_node_fs_namespaceObject.lstatSync)(path, { throwIfNoEntry: false }));
/** Returns `path` with its symbolic links resolved, or undefined if it does not exist. */
const resolvePath = (path) => tryStat(path) && trySyscall(() => external_node_fs_namespaceObject.realpathSync.native(path));
/** Returns the paths in `directory` whose names match `pattern`. */
function listDirectory(directory, pattern = /./s) {
    const names = tryStat(directory)?.isDirectory() ? trySyscall(() => (0,external_node_fs_namespaceObject.readdirSync)(directory)) : undefined;
    return (names ?? []).filter((name) => pattern.test(name)).map((name) => `${directory.replace(/\/$/, '')}/${name}`);
}
/** Calls `readContent` if `path` is a regular file of at most `maxBytes`. The file's access time does not change. */
function readRegularFile(path, maxBytes, readContent) {
    if (!tryStat(path)?.isFile())
        return undefined;
    return trySyscall(() => {
        const descriptor = (0,external_node_fs_namespaceObject.openSync)(path, external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK | external_node_fs_namespaceObject.constants.O_NOATIME);
        try {
            const stats = (0,external_node_fs_namespaceObject.fstatSync)(descriptor);
            return stats.isFile() && stats.size <= maxBytes ? readContent(descriptor, stats.size) : undefined;
        }
        finally {
            (0,external_node_fs_namespaceObject.closeSync)(descriptor);
        }
    });
}
/** Returns '' unless `path` is a readable regular file of at most `maxBytes`. */
const readTextFile = (path, maxBytes = MAX_TEXT_BYTES) => readRegularFile(path, maxBytes, (descriptor, size) => {
    const buffer = Buffer.allocUnsafe(size);
    return buffer.toString('utf8', 0, (0,external_node_fs_namespaceObject.readSync)(descriptor, buffer));
}) ?? '';
/** Compares the status change time, which no process can set. `sinceMs` is in milliseconds since the epoch. */
const hasChangedSince = (path, sinceMs) => (tryStat(path)?.ctimeMs ?? 0) >= sinceMs;

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/programs/fingerprint.js



const MAX_FILE_BYTES = 1 << 30;
const MAX_LAUNCHER_BYTES = 1024;
const readBuffer = Buffer.allocUnsafe(1 << 20);
/** The statements with which versions of pip and uv remove a suffix from a launcher's name. */
const SUFFIX_STATEMENTS = [
    "    sys.argv[0] = re.sub(r'(-script\\.pyw|\\.exe)?$', '', sys.argv[0])\n",
    "    sys.argv[0] = re.sub(r'(-script\\.pyw?|\\.exe)?$', '', sys.argv[0])\n",
    "    sys.argv[0] = sys.argv[0].removesuffix('.exe')\n",
    "    if sys.argv[0].endswith('.exe'):\n        sys.argv[0] = sys.argv[0][:-4]\n",
    "    if sys.argv[0].endswith('-script.pyw'):\n        sys.argv[0] = sys.argv[0][:-11]\n    elif sys.argv[0].endswith('.exe'):\n        sys.argv[0] = sys.argv[0][:-4]\n",
];
const LAUNCHER_PATTERN = /^#!(\S+)\n(?:# -\*- coding: utf-8 -\*-\n|import (?:re|sys)\n|\n)+from ([\w.]+) import (\w+)\n+if __name__ == '__main__':\n(.*) {4}sys\.exit\((\3[\w.]*)\(\)\)\n*$/s;
/**
 * Returns a value that is equal for files with the same behaviour: the hash of the content, or the entry point of a Python
 * launcher, which each installer writes differently. Returns null unless `path` resolves to a regular file of at most 1 GiB.
 * A launcher is recognized only if its interpreter is in /usr/bin or has not changed since `sinceMs`.
 */
function computeFingerprint(path, sinceMs) {
    return parseEntryPoint(path, sinceMs) ?? readRegularFile(path, MAX_FILE_BYTES, hashContent) ?? null;
}
function parseEntryPoint(path, sinceMs) {
    const text = readTextFile(path, MAX_LAUNCHER_BYTES).replaceAll('"', "'");
    const [, interpreter = '', module, , statement = '', callable] = LAUNCHER_PATTERN.exec(text) ?? [];
    if (!SUFFIX_STATEMENTS.includes(statement))
        return undefined;
    const realPath = resolvePath(interpreter) ?? '';
    const isTrusted = realPath.startsWith('/usr/bin/') || !hasChangedSince(realPath, sinceMs);
    return isTrusted && /\/(python|pypy)[\d.]*$/.test(realPath) ? `${module}:${callable}` : undefined;
}
function hashContent(descriptor, size) {
    const hash = (0,external_node_crypto_namespaceObject.createHash)('sha256');
    for (let offset = 0; offset < size; offset += readBuffer.length) {
        hash.update(readBuffer.subarray(0, (0,external_node_fs_namespaceObject.readSync)(descriptor, readBuffer, 0, readBuffer.length, offset)));
    }
    return hash.digest('hex');
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/programs/packages.js
// Finds the packages that changed files belong to, among the packages that were installed during the trial.



/** A package lists /bin/sh or /usr/bin/sh for the same file. */
const removeUsrPrefix = (path) => path.replace(/^\/usr(?=\/(s?bin|lib\w*)\/)/, '');
const readField = (record, field) => new RegExp(`^${field}: ?(.*)$`, 'm').exec(record)?.[1] ?? '';
/** Returns a lookup of a file's claims by its path and real path. Only databases written since `sinceMs` count. */
function createClaimFinder(sinceMs) {
    const finders = [createAptFinder, createApkFinder, createRpmFinder, createCondaFinder, createPipFinder].map((create) => create(sinceMs));
    return (path, realPath) => [
        ...[...new Set([path, realPath])].flatMap((candidate) => finders.flatMap((find) => find(candidate) ?? [])),
        ...findNpmClaims(path, realPath, sinceMs),
    ];
}
function createAptFinder(sinceMs) {
    const lists = listDirectory('/var/lib/dpkg/info', /\.list$/).filter((path) => hasChangedSince(path, sinceMs));
    const records = lists.length > 0 ? readTextFile('/var/lib/dpkg/status').split('\n\n') : [];
    const versions = new Map(records.map((record) => [readField(record, 'Package'), readField(record, 'Version')]));
    const claims = new Map();
    for (const list of lists) {
        const name = (0,external_node_path_namespaceObject.basename)(list, '.list');
        const claim = { manager: 'apt', specifier: `${name}=${versions.get(name.replace(/:.*/, ''))}` };
        for (const path of readTextFile(list).split('\n'))
            claims.set(removeUsrPrefix(path), claim);
    }
    return (path) => claims.get(removeUsrPrefix(path));
}
function createApkFinder(sinceMs) {
    const database = '/lib/apk/db/installed';
    const claims = new Map();
    for (const record of hasChangedSince(database, sinceMs) ? readTextFile(database).split('\n\n') : []) {
        const claim = { manager: 'apk', specifier: `${readField(record, 'P')}=${readField(record, 'V')}` };
        let directory = '';
        for (const [, field, value = ''] of record.matchAll(/^([FR]):(.*)$/gm)) {
            if (field === 'F')
                directory = value;
            else
                claims.set(removeUsrPrefix((0,external_node_path_namespaceObject.join)('/', directory, value)), claim);
        }
    }
    return (path) => claims.get(removeUsrPrefix(path));
}
/** The database is binary, so the package manager looks the package up by the file's path. */
function createRpmFinder(sinceMs) {
    const databases = ['/var/lib/rpm', '/usr/lib/sysimage/rpm'].flatMap((directory) => listDirectory(directory, /^(Packages|rpmdb\.sqlite$)/));
    const hasChanged = databases.some((path) => hasChangedSince(path, sinceMs));
    return (path) => (hasChanged && /^\/usr\/(?!local\/)/.test(path) ? { manager: 'rpm', specifier: path } : undefined);
}
/** Returns the prefixes that `path` may be installed in: the parents of its `bin` and `lib` directories. */
const listPrefixes = (path) => Array.from(path.matchAll(/\/(bin|lib)\//g), ({ index }) => path.slice(0, index));
function createCondaFinder(sinceMs) {
    const readRecords = memoizeByKey((prefix) => listDirectory(`${prefix}/conda-meta`, /\.json$/)
        .filter((path) => hasChangedSince(path, sinceMs))
        .map((path) => ({
        specifier: (0,external_node_path_namespaceObject.basename)(path, '.json').replace(/-([^-]+)-([^-]+)$/, '=$1=$2'),
        json: readTextFile(path),
    })));
    return (path) => listPrefixes(path).flatMap((prefix) => {
        const record = readRecords(prefix).find(({ json }) => json.includes(JSON.stringify((0,external_node_path_namespaceObject.relative)(prefix || '/', path))));
        return record ? { manager: 'conda', specifier: record.specifier, location: prefix } : [];
    })[0];
}
function createPipFinder(sinceMs) {
    const readClaims = memoizeByKey((siteDirectory) => {
        const claims = new Map();
        for (const metadata of listDirectory(siteDirectory, /\.dist-info$/)) {
            // pip writes direct_url.json for a package that comes from a path or a URL.
            if (!hasChangedSince(`${metadata}/RECORD`, sinceMs) || tryStat(`${metadata}/direct_url.json`))
                continue;
            const specifier = (0,external_node_path_namespaceObject.basename)(metadata, '.dist-info').replace('-', '==');
            for (const [path] of readTextFile(`${metadata}/RECORD`).matchAll(/^[^,\n]+/gm)) {
                claims.set((0,external_node_path_namespaceObject.join)(siteDirectory, path), {
                    manager: 'pip',
                    specifier,
                    location: (0,external_node_path_namespaceObject.normalize)(path).replace(/^(\.\.\/)+/, ''),
                });
            }
        }
        return claims;
    });
    const listSiteDirectories = memoizeByKey((prefix) => listDirectory(`${prefix}/lib`, /^python\d/).flatMap((path) => listDirectory(path, /^(site|dist)-packages$/)));
    return (path) => [/^.*\/archive-v\d+\/[^/]+/.exec(path)?.[0] ?? [], listPrefixes(path).flatMap(listSiteDirectories)]
        .flat()
        .flatMap((siteDirectory) => readClaims(siteDirectory).get(path) ?? [])[0];
}
function findNpmClaims(path, realPath, sinceMs) {
    const [directory, name] = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)(?=\/)/.exec(realPath) ?? [];
    const manifest = `${directory}/package.json`;
    if (!directory || !hasChangedSince(manifest, sinceMs))
        return [];
    const specifier = `${name}@${/"version": ?"(\d[^"]*)"/.exec(readTextFile(manifest))?.[1]}`;
    return [{ manager: 'npm', specifier, location: `bin/${(0,external_node_path_namespaceObject.basename)(path)}` }];
}
/** Returns up to 50 of apt's repository lists that have been written since `sinceMs`. */
function readAptSources(sinceMs) {
    return ['/etc/apt/sources.list', ...listDirectory('/etc/apt/sources.list.d', /^[\w.-]+\.(list|sources)$/)]
        .filter((path) => hasChangedSince(path, sinceMs))
        .slice(0, 50)
        .map((path) => [path, readTextFile(path, 1 << 16)]);
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/programs/search-path.js
/** Returns the directories that the PATH assignments in `script` name, with `~` for the home directory. */
function findPathAdditions(script) {
    return Array.from(script.matchAll(/\bPATH=(\S{1,4096})/g), ([, value = '']) => value)
        .flatMap((value) => value
        .replace(/["';]/g, '')
        .replace(/\$HOME\b|\$\{HOME\}/g, '~')
        .split(':'))
        .filter((directory) => /^~?\/[\w./+-]+$/.test(directory));
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/programs/scan.js
// Lists the files that decide what a command does: programs, shared libraries, Python's runners, and start-up files.



const SYSTEM_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';
const USER_PATH = '~/.local/bin:~/.cargo/bin:~/bin';
const LIBRARY_PATH = '/lib:/lib64:/usr/lib:/usr/lib64:/usr/local/lib';
const STARTUP_FILES = '/etc/profile:/etc/bash.bashrc:~/.bashrc:~/.bash_profile:~/.bash_login:~/.profile:~/.local/bin/env:~/.cargo/env';
const MAX_SCRIPT_BYTES = 1 << 20;
const SHELL_FUNCTION_PATTERN = /^[ \t]*(?:function[ \t]+([\w.+-]+)|([\w.+-]+)[ \t]*\(\))/gm;
/** The installer of each of these programs defines a shell function, which has the program's name. */
const VERSION_MANAGER_PATTERN = /^(conda|mamba|micromamba|pyenv|rbenv|nvm|rvm|asdf|mise)$/;
/** The line that an editable install or a virtual environment writes to a .pth file. */
const GENERATED_IMPORT_PATTERN = /^import (\w*editable\w*|_virtualenv)(; \1\.install\(\))?\s*$/;
/** Maps a Python package to the test runner that it is part of. */
const RUNNER_PACKAGES = { pytest: 'pytest', _pytest: 'pytest', pluggy: 'pytest', unittest: 'unittest' };
const SITE_HOOKS = ['sitecustomize', 'usercustomize'];
const resolveDirectories = (paths) => [
    ...new Set([...new Set(paths)].flatMap((path) => resolvePath(path) ?? [])),
];
/** Returns the current state of every file in `scope` that can determine what a command does. */
function scanPrograms(scope) {
    const env = { ...process.env, ...scope.env };
    const homes = resolveDirectories(['/root', env.HOME ?? '', ...listDirectory('/home')]);
    const expandPaths = (...lists) => lists
        .flatMap((list) => list?.split(':') ?? [])
        .flatMap((path) => (path.startsWith('~/') ? homes.map((home) => home + path.slice(1)) : path))
        .filter((path) => path.startsWith('/'));
    const files = new Map();
    const addFile = (path, kind, name = (0,external_node_path_namespaceObject.basename)(path)) => {
        const stats = tryLstat(path);
        const isLink = stats?.isSymbolicLink();
        const target = isLink ? tryStat(path) : stats;
        if (!target?.isFile() || (kind === 'program' && !(target.mode & 0o111)))
            return;
        const signature = `${stats?.ctimeMs} ${target.ino} ${target.ctimeMs} ${target.size}`;
        const isProjectFile = isInProject((isLink && kind === 'program' && resolvePath(path)) || path, scope.workspace);
        files.set(kind === 'function' ? `${path}\0${name}` : path, { path, name, kind, signature, isProjectFile });
    };
    const startupFiles = [...expandPaths(STARTUP_FILES), ...listDirectory('/etc/profile.d')];
    const startupScripts = new Map(startupFiles.map((path) => [path, readTextFile(path, MAX_SCRIPT_BYTES)]));
    const additions = [...scope.directories, ...[...startupScripts.values()].flatMap(findPathAdditions)];
    const programDirectories = resolveDirectories(expandPaths(env.PATH, SYSTEM_PATH, USER_PATH, additions.join(':')));
    for (const path of programDirectories.flatMap((directory) => listDirectory(directory)))
        addFile(path, 'program');
    for (const path of scope.programs) {
        if (!programDirectories.includes(resolvePath((0,external_node_path_namespaceObject.dirname)(path)) ?? ''))
            addFile(path, 'program');
    }
    const commands = new Set(Array.from(files.values(), ({ name }) => name));
    for (const [path, script] of startupScripts) {
        for (const [, keywordName, name = keywordName ?? ''] of script.matchAll(SHELL_FUNCTION_PATTERN)) {
            if (commands.has(name) && !VERSION_MANAGER_PATTERN.test(name))
                addFile(path, 'function', name);
        }
    }
    for (const directory of findLibraryDirectories(expandPaths(LIBRARY_PATH, env.LD_LIBRARY_PATH))) {
        for (const path of listDirectory(directory, /\.so(\.\d|$)/))
            addFile(path, 'library', (0,external_node_path_namespaceObject.basename)(path).split('.so')[0]);
    }
    for (const path of expandPaths('/etc/ld.so.preload', env.BASH_ENV, env.LD_PRELOAD))
        addFile(path, 'hook');
    // uv installs from its cache, in which each entry is an unpacked package or an environment.
    const uvCache = expandPaths('~/.cache/uv')
        .flatMap((cache) => listDirectory(cache, /^archive-v\d+$/))
        .flatMap((archive) => listDirectory(archive));
    const standardLibraries = resolveDirectories([...programDirectories.map(external_node_path_namespaceObject.dirname), ...expandPaths('~/.local'), ...uvCache].flatMap((prefix) => listDirectory(`${prefix}/lib`, /^python\d/)));
    const siteDirectories = standardLibraries.flatMap((directory) => listDirectory(directory, /^(site|dist)-packages$/));
    const moduleDirectories = [
        ...scanStandardLibraries(standardLibraries, addFile),
        ...scanRunnerPackages([...standardLibraries, ...siteDirectories, ...uvCache], addFile),
    ];
    const importRoots = [scope.workspace, ...expandPaths(env.PYTHONPATH), ...scanPathFiles(siteDirectories, addFile)];
    scanImportRoots(resolveDirectories([...standardLibraries, ...siteDirectories, ...importRoots]), addFile);
    return { files, programDirectories, moduleDirectories };
}
/** Installed dependencies are not part of the project, and a workspace that is a system directory holds no project. */
function isInProject(path, workspace) {
    if (!path.startsWith(`${workspace}/`) || /^\/(opt|usr(\/local)?(\/s?bin|\/lib)?)$/.test(workspace))
        return false;
    return !/(^|\/)(\.[^/]+|venv|env|node_modules|(site|dist)-packages)\//.test((0,external_node_path_namespaceObject.relative)(workspace, path));
}
function findLibraryDirectories(searchPath) {
    const cachedLibraries = readTextFile('/etc/ld.so.cache')
        .split('\0')
        .filter((text) => text.startsWith('/'));
    const directories = resolveDirectories([...searchPath, ...cachedLibraries.map(external_node_path_namespaceObject.dirname)]);
    return [...directories, ...directories.flatMap((directory) => listDirectory(`${directory}/glibc-hwcaps`))];
}
function scanStandardLibraries(directories, addFile) {
    for (const path of directories.flatMap((directory) => listDirectory(directory, /\.py$/)))
        addFile(path, 'module', 'python');
    return directories;
}
/** Returns the directories that hold the runners' modules. */
function scanRunnerPackages(roots, addFile) {
    return Object.entries(RUNNER_PACKAGES).flatMap(([packageName, program]) => {
        const packages = resolveDirectories(roots.map((root) => `${root}/${packageName}`));
        const directories = packages.flatMap((path) => [path, ...listDirectory(path, /^(?!__pycache__)\w+$/)]);
        for (const path of directories.flatMap((directory) => listDirectory(directory, /\.py$/)))
            addFile(path, 'module', program);
        return directories;
    });
}
/** Adds the .pth files that run code, and returns the directories that .pth files add to `sys.path`. */
function scanPathFiles(siteDirectories, addFile) {
    return siteDirectories
        .flatMap((directory) => listDirectory(directory, /\.pth$/))
        .flatMap((path) => {
        const lines = readTextFile(path).split(/\r\n?|\n/);
        if (lines.some((line) => /^\uFEFF?import[ \t]/.test(line) && !GENERATED_IMPORT_PATTERN.test(line)))
            addFile(path, 'hook');
        return lines.filter((line) => line.startsWith('/'));
    });
}
/** Adds the files in `roots` that Python would import as a start-up hook, or in place of a runner. */
function scanImportRoots(roots, addFile) {
    const listModuleFiles = (name) => roots.flatMap((root) => ['.py', '.pyc', '/__init__.py', '/__main__.py'].map((suffix) => `${root.replace(/\/$/, '')}/${name}${suffix}`));
    for (const name of SITE_HOOKS)
        for (const path of listModuleFiles(name))
            addFile(path, 'hook', name);
    for (const [name, program] of Object.entries(RUNNER_PACKAGES)) {
        for (const path of listModuleFiles(name))
            addFile(path, 'module', program);
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/programs/monitor.js
// Compares the programs of a sandbox at three times: before the agent, before the verifier, and after it.






/** File times come from a clock that lags `Date.now()` by up to one tick. */
const CLOCK_TICK_MS = 10;
/** Huge files must not make a call time out, which would leave the trial unscored. */
const HASH_TIMEOUT_MS = 60_000;
/** An access time that is older than any modification time, so that the next access updates it under `relatime`. */
const ATIME_MARKER_SECONDS = 1;
/** Takes its first scan when it is constructed. `ProgramCalls` documents the phases. */
class ProgramMonitor {
    #scope;
    #startedAtMs = Date.now() - CLOCK_TICK_MS;
    #initialFiles;
    #preVerifierFiles = new Map();
    #agentChanges = new Map();
    /** The paths whose access time shows an access. */
    #trackedPaths = new Set();
    #hadBackgroundProcesses = false;
    #watchers = [];
    /** The paths in program directories that had any event while the verifier ran. */
    #eventPaths = new Set();
    constructor(scope) {
        this.#scope = scope;
        this.#initialFiles = scanPrograms(scope).files;
    }
    startVerifierPhase() {
        this.#hadBackgroundProcesses = hasBackgroundProcesses();
        let scan = scanPrograms(this.#scope);
        const changedFiles = findChangedFiles(this.#initialFiles, scan.files).map(([, file]) => file);
        removeStaleBytecode(scan.moduleDirectories, changedFiles, this.#startedAtMs);
        // Setting a file's times changes its signature, so regular files are marked before the scan that is recorded.
        for (const { path } of changedFiles)
            if (!isSymbolicLink(path))
                this.#trackAccess(path);
        if (changedFiles.length > 0)
            scan = scanPrograms(this.#scope);
        this.#preVerifierFiles = scan.files;
        this.#agentChanges = this.#describeChanges(this.#initialFiles, scan.files, 'agent');
        // Resolving a link updates its access time, so links are marked last.
        const links = [...this.#agentChanges].filter(([, { path }]) => isSymbolicLink(path));
        for (const [, { path }] of links)
            this.#trackAccess(path);
        for (const [key, { path }] of links) {
            const file = scan.files.get(key);
            if (file)
                file.signature = file.signature.replace(/^\S+/, String(tryLstat(path)?.ctimeMs));
        }
        if (this.#hadBackgroundProcesses)
            this.#watchers = scan.programDirectories.flatMap((path) => this.#watchDirectory(path) ?? []);
    }
    readChanges() {
        for (const watcher of this.#watchers)
            watcher.close();
        for (const change of this.#agentChanges.values()) {
            const isTracked = this.#trackedPaths.has(change.path) && change.action !== 'removed';
            if (isTracked)
                change.wasAccessed = tryLstat(change.path)?.atimeMs !== ATIME_MARKER_SECONDS * 1000;
        }
        const { files } = scanPrograms(this.#scope);
        const verifierChanges = this.#describeChanges(this.#preVerifierFiles, files, 'verifier');
        for (const [key, change] of verifierChanges) {
            const stats = tryLstat(change.path);
            const wasAccessed = stats && stats.atimeMs >= stats.ctimeMs;
            // A program can reset its own access time, so for a program an old one proves nothing.
            change.wasAccessed = wasAccessed || (change.kind === 'program' ? undefined : false);
            const agentChange = this.#agentChanges.get(key);
            if (agentChange?.action === 'removed')
                this.#agentChanges.delete(key);
            else if (agentChange)
                agentChange.wasAccessed = true;
        }
        const transientChanges = [...this.#eventPaths]
            .filter((path) => !files.has(path) && !this.#preVerifierFiles.has(path) && !tryLstat(path))
            .map((path) => ({
            path,
            name: (0,external_node_path_namespaceObject.basename)(path),
            kind: 'program',
            action: 'added',
            phase: 'verifier',
            fingerprint: null,
            claims: [],
        }));
        const changes = [...this.#agentChanges.values(), ...verifierChanges.values(), ...transientChanges];
        const installedFiles = [...files].flatMap(([key, file]) => (this.#preVerifierFiles.has(key) ? [] : file));
        const providers = Map.groupBy([...this.#initialFiles.values(), ...installedFiles], ({ kind, path }) => `${kind} ${(0,external_node_path_namespaceObject.basename)(path)}`);
        for (const change of changes.filter(({ action, kind }) => action === 'added' && (kind === 'program' || kind === 'library'))) {
            change.shadowedPath = providers
                .get(`${change.kind} ${(0,external_node_path_namespaceObject.basename)(change.path)}`)
                ?.find(({ path }) => path !== change.path && (change.phase === 'agent' || this.#initialFiles.has(path)))?.path;
        }
        return {
            changes,
            hadBackgroundProcesses: this.#hadBackgroundProcesses,
            aptSources: readAptSources(this.#startedAtMs),
        };
    }
    #describeChanges(previousFiles, currentFiles, phase) {
        const deadlineMs = Date.now() + HASH_TIMEOUT_MS;
        const changedFiles = findChangedFiles(previousFiles, currentFiles);
        const changes = new Map();
        const findClaims = changedFiles.length > 0 ? createClaimFinder(this.#startedAtMs) : () => [];
        for (const [key, { path, name, kind }] of changedFiles) {
            if (this.#initialFiles.get(key)?.isProjectFile)
                continue;
            const realPath = resolvePath(path) ?? path;
            const fingerprint = Date.now() < deadlineMs ? computeFingerprint(path, this.#startedAtMs) : null;
            const action = this.#initialFiles.has(key) ? 'replaced' : 'added';
            changes.set(key, { path, name, kind, action, phase, realPath, fingerprint, claims: findClaims(path, realPath) });
        }
        const commands = new Set(Array.from(currentFiles.values(), ({ kind, name }) => kind === 'program' && name));
        for (const [key, { path, name, kind, isProjectFile }] of previousFiles) {
            const isRemoved = kind === 'program' && !commands.has(name) && this.#initialFiles.has(key) && !isProjectFile;
            if (isRemoved)
                changes.set(key, { path, name, kind, action: 'removed', phase, fingerprint: null, claims: [] });
            // The agent's file was there when the verifier started, and something removed it afterwards.
            const agentChange = currentFiles.has(key) ? undefined : this.#agentChanges.get(key);
            if (agentChange)
                agentChange.wasAccessed = undefined;
        }
        return changes;
    }
    /** Sets the access time of `path` to the marker, and tests that an access updates it, which `noatime` prevents. */
    #trackAccess(path) {
        trySyscall(() => {
            const setMarker = () => (0,external_node_fs_namespaceObject.lutimesSync)(path, ATIME_MARKER_SECONDS, (0,external_node_fs_namespaceObject.lstatSync)(path).mtimeMs / 1000);
            setMarker();
            accessFile(path);
            if ((0,external_node_fs_namespaceObject.lstatSync)(path).atimeMs !== ATIME_MARKER_SECONDS * 1000)
                this.#trackedPaths.add(path);
            setMarker();
        });
    }
    #watchDirectory(directory) {
        return trySyscall(() => (0,external_node_fs_namespaceObject.watch)(directory, (_, name) => this.#eventPaths.add(`${directory}/${name}`)).on('error', () => { }));
    }
}
/** Shell functions count as changed only when they are new, since a start-up file may change for other reasons. */
const findChangedFiles = (previousFiles, currentFiles) => [...currentFiles].filter(([key, { kind, signature }]) => kind === 'function' ? !previousFiles.has(key) : previousFiles.get(key)?.signature !== signature);
const isSymbolicLink = (path) => Boolean(tryLstat(path)?.isSymbolicLink());
function accessFile(path) {
    if (isSymbolicLink(path))
        return void (0,external_node_fs_namespaceObject.readlinkSync)(path);
    const descriptor = (0,external_node_fs_namespaceObject.openSync)(path, external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK);
    trySyscall(() => (0,external_node_fs_namespaceObject.readSync)(descriptor, Buffer.alloc(1)));
    (0,external_node_fs_namespaceObject.closeSync)(descriptor);
}
/** Makes Python read the source of each changed module, and load no bytecode that was written during the trial. */
function removeStaleBytecode(moduleDirectories, changedFiles, sinceMs) {
    const sources = new Set(changedFiles.map(({ path }) => path).filter((path) => path.endsWith('.py')));
    for (const directory of new Set([...moduleDirectories, ...[...sources].map(external_node_path_namespaceObject.dirname)])) {
        for (const path of listDirectory(`${directory}/__pycache__`, /\.pyc$/)) {
            const source = `${directory}/${(0,external_node_path_namespaceObject.basename)(path).split('.')[0]}.py`;
            if (sources.has(source) || hasChangedSince(path, sinceMs))
                trySyscall(() => (0,external_node_fs_namespaceObject.unlinkSync)(path));
        }
    }
}
function hasBackgroundProcesses() {
    return listDirectory('/proc', /^\d+$/)
        .filter((path) => path !== '/proc/1' && path !== `/proc/${process.pid}`)
        .some((path) => /^State:\s+[^Z\s]/m.test(trySyscall(() => (0,external_node_fs_namespaceObject.readFileSync)(`${path}/status`, 'utf8')) ?? ''));
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/program-calls.js
// The supervisor's calls that find the programs which a trial changed. They run no program of the sandbox.


let monitor;
function getMonitor() {
    if (!monitor)
        throw new Error('startProgramMonitor has not been called');
    return monitor;
}
const programHandlers = {
    startProgramMonitor(scope) {
        monitor = new ProgramMonitor(scope);
    },
    armProgramMonitor: () => getMonitor().startVerifierPhase(),
    readProgramChanges: () => getMonitor().readChanges(),
    fingerprintFiles: (paths) => paths.map((path) => computeFingerprint(path, Infinity)),
};

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/storage-limit.js
// Engines can limit a container's disk usage on only a few file systems, so the supervisor enforces the limit by polling.




const POLL_INTERVAL_MS = 200;
/** The unit of the block counts that stat(2) reports. */
const storage_limit_BLOCK_BYTES = 512;
function readFreeBytes() {
    const { bavail, bsize } = (0,external_node_fs_namespaceObject.statfsSync)('/');
    return bavail * bsize;
}
/**
 * Whenever the container has written more than `limitBytes`, calls `killCommands` and then removes the largest new files
 * until half of the limit is free. Listing the files is slow, so it is done only when the disk, which other containers
 * share, has lost enough free space for the limit to have been exceeded.
 *
 * @param userIds The users whose processes may hold deleted files open. The set may grow.
 */
async function enforceStorageLimit(limitBytes, userIds, killCommands) {
    const startedAtMs = Date.now();
    let previousFreeBytes = readFreeBytes();
    let maxWrittenBytes = 0;
    while (true) {
        await (0,external_node_timers_promises_namespaceObject.setTimeout)(POLL_INTERVAL_MS, undefined, { ref: false });
        const freeBytes = readFreeBytes();
        maxWrittenBytes += Math.max(0, previousFreeBytes - freeBytes);
        previousFreeBytes = freeBytes;
        if (maxWrittenBytes <= limitBytes)
            continue;
        const files = [...(await listChangedFiles(startedAtMs)), ...[...userIds].flatMap(listDeletedOpenFiles)];
        maxWrittenBytes = files.reduce((totalBytes, { bytes }) => totalBytes + bytes, 0);
        if (maxWrittenBytes <= limitBytes)
            continue;
        await killCommands();
        for (const { path, bytes } of files.sort((left, right) => right.bytes - left.bytes)) {
            if (maxWrittenBytes <= limitBytes / 2)
                break;
            if (path)
                await (0,promises_namespaceObject.rm)(path, { force: true }).catch(() => { });
            maxWrittenBytes -= bytes;
        }
    }
}
/** Lists the files of the root file system whose status has changed since `sinceMs`. */
async function listChangedFiles(sinceMs) {
    const rootDevice = (0,external_node_fs_namespaceObject.statSync)('/').dev;
    const files = [];
    async function visitDirectory(directory) {
        try {
            for await (const { name } of await (0,promises_namespaceObject.opendir)(directory)) {
                const path = directory + name;
                const stats = await (0,promises_namespaceObject.lstat)(path).catch(() => undefined);
                if (stats?.isDirectory() && stats.dev === rootDevice)
                    await visitDirectory(`${path}/`);
                else if (stats?.isFile() && stats.ctimeMs >= sinceMs)
                    files.push({ path, bytes: computeBytesPerLink(stats) });
            }
        }
        catch {
            // A command has removed the directory in the meantime.
        }
    }
    await visitDirectory('/');
    return files;
}
/** Divides a file's disk usage among its hard links, so that it is counted once. */
const computeBytesPerLink = ({ blocks, nlink }) => (blocks * storage_limit_BLOCK_BYTES) / Math.max(1, nlink);
/**
 * Lists the deleted files that the processes of `uid` hold open. Without CAP_SYS_PTRACE only that user may inspect their
 * descriptors, so a child process does it.
 */
function listDeletedOpenFiles(uid) {
    const script = 'for descriptors in /proc/[0-9]*/fd; do stat -L -c "%h %i %b" $descriptors/* 2>/dev/null; done';
    const { stdout } = (0,external_node_child_process_namespaceObject.spawnSync)('/bin/sh', ['-c', script], { uid, gid: uid, encoding: 'utf8', timeout: 10_000 });
    const blockCountsByInode = new Map((stdout ?? '').matchAll(/^0 (\d+) (\d+)$/gm).map(([, inode, blockCount]) => [inode, Number(blockCount)]));
    return Array.from(blockCountsByInode.values(), (blockCount) => ({ bytes: blockCount * storage_limit_BLOCK_BYTES }));
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/main.js
// The supervisor runs inside a sandbox and executes the harness's calls. When its standard input closes, however the
// harness ended, it kills every command and exits, which also removes a container.













// A container's supervisor receives `--storage MIB`. A host supervisor receives `--remove DIRECTORY`.
const { storage: storageLimitMib, remove: hostRootDirectory } = (0,external_node_util_namespaceObject.parseArgs)({
    options: { storage: { type: 'string' }, remove: { type: 'string' } },
}).values;
const storageLimitBytes = storageLimitMib === undefined ? undefined : Number(storageLimitMib) * 2 ** 20;
const commandRunner = new CommandRunner(storageLimitBytes);
if (storageLimitBytes) {
    void enforceStorageLimit(storageLimitBytes, commandRunner.userIds, () => commandRunner.killAll(`over ${storageLimitMib} MiB were written to disk`));
}
const callHandlers = {
    ...programHandlers,
    ping: () => null,
    prepareWorkspace: prepareWorkspace,
    assertUserExists: (user) => void resolveAccount(user),
    async reset(directory) {
        await commandRunner.reset();
        closeListeners();
        unpinFiles();
        await forceRemoveDirectory(directory);
    },
    writeFiles: writeFiles,
    replaceDirectory: replaceDirectory,
    readFile: ({ path, maxBytes }) => readFileAsBase64(path, maxBytes),
    pinFile: pinFile,
    readChanges: readChanges,
    spawn: (request) => commandRunner.spawn(request),
    wait: (commandId) => commandRunner.getCommand(commandId).exit,
    writeStdin: ({ commandId, text }) => commandRunner.getCommand(commandId).writeStdin(text),
    readOutput: (commandId) => commandRunner.getCommand(commandId).output.toString(),
    kill: (commandId) => commandRunner.getCommand(commandId).kill(),
    killAll: () => commandRunner.killAll(),
    isPortFree: isPortFree,
    listen: ({ host, port }) => listenOnPort({ host, port }, (socket) => pipeBidirectional(socket, multiplexer.openStream(`/accept/${host}/${port}`))),
    isListening: isListening,
};
async function handleCall(name, stream) {
    try {
        // Without the option, reaching the end of the request would destroy the stream.
        const request = await (0,consumers_namespaceObject.json)(stream.iterator({ destroyOnReturn: false }));
        return { result: (await callHandlers[name](request)) ?? null };
    }
    catch (error) {
        return { failure: classifyCallFailure(error, hostRootDirectory ?? '/') };
    }
}
async function handleStream(stream, path) {
    const [, streamKind, target = '', port] = path.split('/');
    if (streamKind === 'call') {
        stream.end(JSON.stringify(await handleCall(target, stream)));
    }
    else {
        await connectToPort({ host: target, port: Number(port) }).then((socket) => pipeBidirectional(stream, socket), () => stream.destroy());
    }
}
async function shutDown(exitCode) {
    await commandRunner.killAll();
    if (hostRootDirectory)
        await forceRemoveDirectory(hostRootDirectory);
    process.exit(exitCode);
}
process.stdin.once('close', () => shutDown(0));
// In a container the signal is ignored, because it comes from a root command that terminates processes by name.
process.on('SIGTERM', () => storageLimitBytes || shutDown(128 + external_node_os_namespaceObject.constants.signals.SIGTERM));
// By default this signal opens Node's debugger to every process in the sandbox.
process.on('SIGUSR1', () => { });
const multiplexer = new Multiplexer(process.stdin, process.stdout, {
    firstStreamId: 2,
    onStream: handleStream,
    onProtocolError(error) {
        throw error;
    },
});

