/** The words of a crash that a real C++ program might have caught, and so is no proof of a mistake. */
export const CANNOT_CATCH = 'An exception is thrown inside a try block, and the C++ in this checker cannot catch one.';
