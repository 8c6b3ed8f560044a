/**
 * Prepares the launcher's jar for a quick start. Pattern switches and the methods of records are
 * linked by generating classes at run time, which takes milliseconds for each and which the JDK's
 * AOT cache does not record. They are replaced here with the plain code that they stand for.
 */
@NullMarked
package dev.heddle.cli.prelink;

import org.jspecify.annotations.NullMarked;
