// The few things that belong to one tab, and outlive its reloads. Where storage is off, they are forgotten.

export interface NumberedRequest {
  kind: string;
  number: number;
}

interface Notes {
  open: string; // the id of the record that this tab shows
  label: { acknowledged: number }; // the last request that this record includes
  unsent: NumberedRequest[]; // later edits
}

export function readNote<Name extends keyof Notes>(name: Name): Notes[Name] | null {
  try {
    return JSON.parse(sessionStorage.getItem(`perceptron-playground-${name}`) ?? "null");
  } catch {
    return null;
  }
}

export function writeNote<Name extends keyof Notes>(name: Name, value: Notes[Name]): void {
  try {
    sessionStorage.setItem(`perceptron-playground-${name}`, JSON.stringify(value));
  } catch {
    // After a reload this tab then shows the newest work of any tab.
  }
}
