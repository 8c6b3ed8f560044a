package dev.heddle.cli;

/** How a run ended. */
enum Exit {
  SUCCESS(0),
  /** Also a missing tool or device. */
  BAD_INPUT(1),
  BAD_USAGE(2),
  /** The program being run faulted. */
  FAULT(3);

  final int code;

  Exit(int code) {
    this.code = code;
  }
}
