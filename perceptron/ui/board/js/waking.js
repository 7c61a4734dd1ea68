// Asking for a run of the whole page. The board's own requests rerun only its fragment, which a
// restarted server has never heard of, and which waits its turn behind long work.

export const WAKE_EVENT = "perceptron-wake";
export const wakePage = () => dispatchEvent(new Event(WAKE_EVENT));
