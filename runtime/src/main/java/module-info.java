/** What compiled programs call: the scheduler, tokens, buffers and scalar arithmetic. */
module dev.heddle.runtime {
  requires static org.jspecify;

  exports dev.heddle.runtime.fault;
  exports dev.heddle.runtime.task;
  exports dev.heddle.runtime.number;
}
