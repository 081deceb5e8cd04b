/* The C interface of libpencilmark.so. It is C99.
 *
 * A grid is 81 bytes in row-major order: 1 to 9, or 0 for a blank. Arrays of grids have no gaps.
 * The caller owns every array, and the library keeps no pointer after a call. What the library allocates,
 * the caller frees: a pencilmark_stop with pencilmark_stop_free, and anything else with pencilmark_free.
 * Any output that is not wanted may be NULL.
 * Start each struct as `= {0}`, or with designated members. Later releases take new members out of
 * `reserved`, so the sizes never change, and a call is refused if it is not zero. Every function may be
 * called from any number of threads at once, and none lets an exception out. In the child of a fork, a
 * library that had already been used works on the calling thread alone. */
#ifndef PENCILMARK_PENCILMARK_H
#define PENCILMARK_PENCILMARK_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using) */

/* What a call returns. A puzzle that fails is no fault of the call: see its status. */
enum pencilmark_code {
  PENCILMARK_OK,
  PENCILMARK_STOPPED, /* the results are there, and the puzzles not yet settled have PENCILMARK_TIMEOUT */
  PENCILMARK_REFUSED, /* a bad argument or request */
  PENCILMARK_FAILED   /* such as no memory */
};

enum pencilmark_status {
  PENCILMARK_UNIQUE,
  PENCILMARK_MULTIPLE,
  PENCILMARK_UNSOLVABLE,
  PENCILMARK_INVALID, /* a digit is given twice in a row, column or box */
  PENCILMARK_TIMEOUT
};

/* "MAJOR.MINOR.PATCH". */
const char* pencilmark_version(void);
/* Why this thread's last call was refused or failed, in UTF-8. Each is valid until the thread's next call. */
const char* pencilmark_error(void);
/* The same without its advice, which names keys of a request. */
const char* pencilmark_error_cause(void);
/* What a program decides by: "malformed", "broken-rule", "unsupported-rule", "unsupported", "ambiguous",
 * "limit", "usage" or "io". A lack of memory is "limit". */
const char* pencilmark_error_code(void);

/* Lets one thread stop the calls of others. Free it only after they have returned. */
typedef struct pencilmark_stop pencilmark_stop;
/* NULL when there is no memory. */
pencilmark_stop* pencilmark_stop_new(void);
void pencilmark_stop_request(pencilmark_stop* stop);
void pencilmark_stop_free(pencilmark_stop* stop);

/* NULL, or zero in any member, asks for the default. */
typedef struct pencilmark_options {
  int threads;       /* the most to use; default: every CPU */
  double time_limit; /* seconds for each puzzle */
  double stop_after; /* seconds for the whole call */
  const pencilmark_stop* stop;
  uint64_t reserved[8];
} pencilmark_options;

/* Of several solutions, each puzzle gets the smallest; with none, blanks. `solutions` may be `puzzles`. */
int pencilmark_solve(const uint8_t* puzzles, size_t size, uint8_t* solutions, uint8_t* statuses,
                     const pencilmark_options* options);

/* Counts each puzzle's solutions up to `limit`; 0 is no limit. */
int pencilmark_count(const uint8_t* puzzles, size_t size, uint64_t limit, uint64_t* counts, uint8_t* statuses,
                     const pencilmark_options* options);

/* On Sudoku Explainer's scale. All zero unless the status is PENCILMARK_UNIQUE. */
typedef struct pencilmark_rating {
  double er, ep, ed;
  int32_t effort;
  uint8_t level;     /* for pencilmark_level_name */
  uint8_t technique; /* for pencilmark_technique_name */
  uint64_t reserved[2];
} pencilmark_rating;

int pencilmark_rate(const uint8_t* puzzles, size_t size, pencilmark_rating* ratings, uint8_t* statuses,
                    const pencilmark_options* options);

/* "easy", "x-wing" and so on; NULL past the last. */
const char* pencilmark_level_name(int level);
const char* pencilmark_technique_name(int technique);

/* What every new puzzle must be. NULL or zero leaves a member open; the ranges include both ends. */
typedef struct pencilmark_request {
  uint64_t seed;
  const char* level;
  const char* technique;
  const char* symmetry; /* default: "rotate180" */
  double min_rating, max_rating;
  int min_clues, max_clues;
  const char* ladder; /* the one that must use `technique`; default: "player", if it has it */
  uint64_t reserved[16];
} pencilmark_request;

/* Makes puzzles `first` to `first + size - 1` of the request's endless run. `*made` is less than `size` after
 * a stop, or when one puzzle outlasts the time limit, which here is 60 seconds by default. */
int pencilmark_generate(const pencilmark_request* request, uint64_t first, size_t size, uint8_t* puzzles,
                        uint8_t* solutions, size_t* made, const pencilmark_options* options);

/* Reads the bytes of a file, in any form that the program reads, into `*size` grids. A record that is
 * malformed or is not classic givens refuses the call, naming its line. Pass `*puzzles` to pencilmark_free.
 */
int pencilmark_read(const char* bytes, size_t length, uint8_t** puzzles, size_t* size);

/* The same for every size and variant: each puzzle becomes one line of text, which pencilmark_call takes.
 * `request` is NULL, or a JSON object of the options for reading. Pass `*lines` to pencilmark_free. */
int pencilmark_read_lines(const char* bytes, size_t length, const char* request, char** lines);

/* Everything else. `command` is one of the program's, such as "hint", and `request` a JSON object of its
 * options. With `many` zero that has `puzzle` or `definition`, and the answer is its record. Otherwise it has
 * `puzzles`, and the answer is {"records": [...]}. `*answer` is NULL if the call is refused or fails; else
 * pass it to pencilmark_free. */
int pencilmark_call(const char* command, const char* request, int many, char** answer,
                    const pencilmark_options* options);

/* What pencilmark_call takes, for the makers of bindings. Pass `*answer` to pencilmark_free.
 * {"commands": [{"name", "reads_puzzles", "options": [{"name", "type", "help", "many_only", "choices"}]}],
 *  "kinds": [each kind of rule in a definition]} */
int pencilmark_commands(char** answer);

void pencilmark_free(void* memory);

/* NOLINTEND(modernize-use-using) */

#ifdef __cplusplus
}
#endif

#endif
