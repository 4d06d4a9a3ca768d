import { useState } from 'react';
import { Segments } from '../ui/segments.tsx';
import { applyTheme, storedTheme } from './theme.ts';

export function ThemeSwitch() {
  const [theme, setTheme] = useState(storedTheme);
  return (
    <Segments
      label="Theme"
      options={{ system: 'Auto', light: 'Light', dark: 'Dark' }}
      value={theme}
      onChange={(chosen) => {
        applyTheme(chosen);
        setTheme(chosen);
      }}
    />
  );
}
