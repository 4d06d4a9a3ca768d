import { AskElement } from './ask-element.ts';

// A page may load the script twice, as a theme and a plug-in both do.
if (!customElements.get('answergraph-ask')) customElements.define('answergraph-ask', AskElement);
