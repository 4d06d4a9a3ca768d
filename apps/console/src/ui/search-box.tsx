import { useEffect, useEffectEvent, useState } from 'react';

const typingPauseMillis = 250;

export function SearchBox({ label, onSearch }: { readonly label: string; readonly onSearch: (text: string) => void }) {
  const [text, setText] = useState('');
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    const timer = setTimeout(() => search(text.trim()), typingPauseMillis);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <input
      type="search"
      className="search"
      aria-label={label}
      placeholder={label}
      maxLength={255}
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  );
}
