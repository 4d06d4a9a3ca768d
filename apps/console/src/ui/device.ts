/** On a touch screen, focusing a field raises a keyboard over the results. */
export const mayTakeFocus = matchMedia('(pointer: fine)').matches;
