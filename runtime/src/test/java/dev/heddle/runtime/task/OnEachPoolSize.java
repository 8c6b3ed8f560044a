package dev.heddle.runtime.task;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a test with 1, 2 and 8 as its thread count, and fails it if it hangs. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@ParameterizedTest(name = "{0} threads")
@ValueSource(ints = {1, 2, 8})
@Timeout(120)
@interface OnEachPoolSize {}
